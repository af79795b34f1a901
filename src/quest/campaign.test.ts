import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { fewestTurns, swapped } from '../../scripts/campaign/trials.ts';
import { traitsOf } from '../engine/pieces.ts';
import { Game } from '../game/game.ts';
import { solve } from '../solver/solve.ts';
import { rulesOf } from '../storage/drafts.ts';
import { FINALE, STAGES } from './campaign.ts';
import { CHAPTERS } from './chapters.ts';
import { CLASSICS } from './classics.ts';
import { mustRead, readQuest } from './read.ts';

const stages = STAGES.map((stage) => ({ ...stage, quest: mustRead(stage.text) }));
const piecesOf = (quest) => quest.areas.flatMap(({ rows }) => rows).join('');

const mainPath = stages.filter(({ number }) => number !== null);
const isNew = ({ id }) => !/\d$/.test(id);
const NO_WIN = Number.POSITIVE_INFINITY;

test('the main path has six chapters and at least 40 stages, 24 of them named; all 24 numbered ones are still here', () => {
  expect(CHAPTERS).toHaveLength(6);
  expect(mainPath.map(({ number }) => number)).toEqual(mainPath.map((_, index) => index + 1));
  expect(mainPath.length).toBeGreaterThanOrEqual(40);
  expect(mainPath.filter(isNew).length).toBeGreaterThanOrEqual(24);
  expect(stages.filter((stage) => !isNew(stage))).toHaveLength(24);
});

test('no two stages share an id, a title or an idea', () => {
  for (const part of [({ id }) => id, ({ quest }) => quest.title, ({ text }) => text.split('\n')[0]]) {
    expect(new Set(stages.map(part)).size).toBe(stages.length);
  }
});

test('no stage of the main path rolls dice, and par is at most 30 before the last chapter', () => {
  const rollsDice = ({ quest }) => [...piecesOf(quest)].some((char) => traitsOf(char).rollsDice);
  expect(mainPath.filter((stage) => rollsDice(stage) || (stage.chapter < 5 && stage.par > 30))).toEqual([]);
});

test('the Ring comes in the first chapter, and is needed in at least ten stages', () => {
  const needed = mainPath.filter(({ quest, parWithoutRing }) => quest.ring > 0 && parWithoutRing === null);
  expect([needed[0].chapter, needed.length >= 10]).toEqual([0, true]);
});

test.each([
  ['R', 1],
  ['p', 2],
  ['v', 3],
  ['o', 4],
  ['G', 4],
])('the piece %s first appears in the chapter with index %i, and in at least four stages', (char, chapter) => {
  const having = mainPath.filter(({ quest }) => piecesOf(quest).includes(char));
  expect([having[0].chapter, having.length >= 4]).toEqual([chapter, true]);
});

test('only the finale of the main path has Mount Doom, and it has no other goal', () => {
  expect(mainPath.filter(({ quest }) => piecesOf(quest).includes('D')).map(({ id }) => id)).toEqual([FINALE.id]);
  expect(piecesOf(mainPath.at(-1).quest)).not.toMatch(/[f>]/);
});

/** Gollum is only glimpsed in these, from across the fire. */
const GLIMPSES = ['road-the-watcher', 'road-the-den'];

describe.each(stages)('$id', ({ id, text, quest, par, parWithoutRing }) => {
  test('is a clean quest file with an idea, a story, omens and fixed dice', () => {
    expect(readQuest(text).problems).toEqual([]);
    expect(text).toMatch(/^\/\/ Idea: [^.\n]+\.\n/);
    const words = expect.stringMatching(/^.{1,170}$/);
    expect(quest).toMatchObject({ title: words, intro: words, won: words, seed: words, omens: true, cheats: false });
    expect(piecesOf(quest)).toContain('H');
  });

  test('fits a phone', () => {
    for (const { rows } of quest.areas) expect(Math.max(rows.length, rows[0].length)).toBeLessThanOrEqual(13);
  });

  test.runIf(quest.ring > 0)('needs the Ring, or takes its stored number of turns without', () => {
    expect(fewestTurns({ ...quest, ring: 0 }, NO_WIN)).toBe(parWithoutRing ?? NO_WIN);
    expect(parWithoutRing ?? NO_WIN).toBeGreaterThan(par);
  });

  test.runIf(id !== 'road-01')('has no clutter: every monster, bush, boulder and pit changes its par', () => {
    const pars = [...(GLIMPSES.includes(id) ? 'NOWRuov' : 'NOWRGuov')].flatMap((piece) =>
      [...piecesOf(quest).matchAll(piece)].map((_, index) => fewestTurns(swapped(quest, piece, '.', index), par)),
    );
    expect(pars.length).toBeGreaterThan(0);
    expect(pars).not.toContain(par);
  });

  test('is won in its stored par, and no sooner', () => {
    const solution = solve(quest, quest.seed);
    expect(solution).toMatchObject({ result: 'winnable', par });
    const game = new Game({ id, quest }, quest.seed);
    for (const action of solution.actions) game.act(action);
    expect([game.state.status, game.cursor]).toEqual(['won', par]);
    expect(fewestTurns(quest, par)).toBe(par);
  });
});

// Records name these quests by id. A changed map, switch or seed needs a new id; wording and looks are free to change.
test('a built-in quest never changes under its id', () => {
  const hashes = [...CLASSICS, ...STAGES].map(({ id, text }) => {
    const rules = rulesOf(mustRead(text));
    return [id, createHash('sha256').update(rules).digest('hex').slice(0, 12)];
  });
  expect(Object.fromEntries(hashes)).toEqual({
    fountain: 'fa19717589a9',
    'middle-earth': '82b69b0cdbc2',
    'middle-earth-omens': 'b0bd0f786115',
    'road-01': '42df67a50cf9',
    'road-02': '7e656f018238',
    'road-03': '47e01993b7ff',
    'road-04': '383e2e49aabb',
    'road-05': '2c5331a217e7',
    'road-06': '34b7fb6458e4',
    'road-07': '80fd8bf11612',
    'road-08': 'b89e893473dd',
    'road-09': '68dc81b26068',
    'road-10': 'c1ac07c6019b',
    'road-11': 'b1a6513a7819',
    'road-12': 'fd696c6aa8f2',
    'road-13': '6a9af72310ab',
    'road-14': '5d50c9fba5b6',
    'road-15': '293752492877',
    'road-16': '0d706c8963c3',
    'road-17': 'a271f50d9b44',
    'road-18': '22433be72ed3',
    'road-19': '10c74c3b989e',
    'road-20': 'a5ceda3cd8e5',
    'road-21': '0ce6c801844c',
    'road-22': '173948c86152',
    'road-23': '4a98fd70bef1',
    'road-24': 'c09daa594f63',
    'road-after-you': 'ba4b539bd2f6',
    'road-bad-company': '2560f4627c5d',
    'road-between-two-hunters': 'be8815d7fe3a',
    'road-round-the-hill': 'f81ca75a074c',
    'road-the-barrow-guard': 'bb9cc8079e4e',
    'road-the-black-rider': '60b64e3e46f9',
    'road-the-broken-floor': '6d23fa9df9f1',
    'road-the-city-gate': '26ea755f4461',
    'road-the-crossing': 'c202f5dabe29',
    'road-the-den': '066c2271385e',
    'road-the-double-lock': '9e75e15559a5',
    'road-the-far-bank': 'c514d5e83184',
    'road-the-fire': '025c01862eb5',
    'road-the-flower-bed': '7c0e68f13641',
    'road-the-jetty': 'db40767580d9',
    'road-the-lock-up': '4d4a4e09e017',
    'road-the-long-spit': '2d45a8e59718',
    'road-the-loose-stone': '7c5b7eb59d1a',
    'road-the-market-square': '4d695ee2c8ee',
    'road-the-mountain-gate': 'f5cc5a90556f',
    'road-the-narrow-gallery': 'fc0611e1ce44',
    'road-the-narrow-lane': '496e63da6e7c',
    'road-the-postern': 'fc0ad645193f',
    'road-the-riders-bridge': 'f1d56967fe80',
    'road-the-second-warg': '777c24e2ffa5',
    'road-the-sentry': '0d7e3dd736e3',
    'road-the-sheepfold': '3d7aa034b0b9',
    'road-the-thin-shadow': '130520292016',
    'road-the-twin-hall': 'f721f316e101',
    'road-the-watcher': '5e99a93be14d',
    'road-work-for-two': '96056689d8a0',
  });
});
