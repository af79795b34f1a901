import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { fewestTurns } from '../../scripts/campaign/trials.ts';
import { Game } from '../game/game.ts';
import { carefulWalk, monsterFreeWalk } from '../generator/careful-walker.ts';
import { solve } from '../solver/solve.ts';
import { CHAPTERS, STAGES } from './campaign.ts';
import { CLASSICS } from './classics.ts';
import { mustRead, readQuest } from './read.ts';

const stages = STAGES.map((stage) => ({ ...stage, quest: mustRead(stage.text) }));
const piecesOf = (quest) => quest.areas.flatMap(({ rows }) => rows).join('');

test('the campaign has four chapters of six stages, numbered in order', () => {
  expect(CHAPTERS.map(({ look }) => look)).toEqual(['shire', 'moor', 'mines', 'mordor']);
  expect(stages.map(({ chapter }) => chapter).join('')).toBe('000000111111222222333333');
  expect(stages.map(({ id }) => Number(/^road-(\d\d)$/.exec(id)[1]))).toEqual(stages.map((_, index) => index + 1));
  expect(new Set(stages.map(({ quest }) => quest.title)).size).toBe(24);
});

test('only the last stage ends on Mount Doom', () => {
  expect(stages.filter(({ quest }) => piecesOf(quest).includes('D')).map(({ id }) => id)).toEqual(['road-24']);
  expect(piecesOf(stages.at(-1).quest)).not.toMatch(/[f>]/);
});

describe.each(stages)('$id', ({ id, text, quest, chapter, par }) => {
  test('is a clean quest file with an idea, a story, omens and fixed dice', () => {
    expect(readQuest(text).problems).toEqual([]);
    expect(text).toMatch(/^\/\/ Idea: [^.\n]+\.\n/);
    const words = expect.stringMatching(/^.{1,170}$/);
    expect(quest).toMatchObject({ title: words, intro: words, won: words, seed: words, omens: true, cheats: false });
    expect(piecesOf(quest)).toContain('H');
  });

  test('fits a phone and uses its chapter’s tiles', () => {
    for (const { rows, look } of quest.areas) {
      expect(Math.max(rows.length, rows[0].length)).toBeLessThanOrEqual(13);
      expect(look).toBe(CHAPTERS[chapter].look);
    }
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

test('the careful walker wins only the first two stages', () => {
  const won = stages.filter(({ quest }) => carefulWalk(quest, quest.seed).result === 'won');
  expect(won.map(({ id }) => id)).toEqual(['road-01', 'road-02']);
});

test('in at least 12 stages par is 1.5 times the monster-free walk or more', () => {
  expect(stages.filter(({ quest, par }) => par >= 1.5 * monsterFreeWalk(quest)).length).toBeGreaterThanOrEqual(12);
});

test('difficulty, which is par plus the detour, never falls from one stage to the next', () => {
  const difficulties = stages.map(({ quest, par }) => par + (par - monsterFreeWalk(quest)));
  expect(difficulties).toEqual(difficulties.toSorted((a, b) => a - b));
  expect([0, 5, 6, 11, 12, 17, 18, 23].map((index) => difficulties[index])).toEqual([8, 18, 19, 26, 27, 37, 37, 62]);
});

// Records name these quests by id. A changed map, switch or seed needs a new id; wording and looks are free to change.
test('a built-in quest never changes under its id', () => {
  const hashes = [...CLASSICS, ...STAGES].map(({ id, text }) => {
    const { moves, wait, omens, cheats, seed, areas } = mustRead(text);
    const rules = JSON.stringify([moves, wait, omens, cheats, seed, areas.map(({ rows }) => rows)]);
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
  });
});
