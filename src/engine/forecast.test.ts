import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyActions, anyQuest, begin, SEEDED } from '../game/testing.ts';
import { MOVES } from './actions.ts';
import { omensOf } from './danger.ts';
import { Dice } from './dice.ts';
import { forecast } from './forecast.ts';
import { huntsRing } from './monster-choices.ts';
import { monsterTraits } from './pieces.ts';
import { advance } from './position.ts';
import { snagsOf } from './snags.ts';
import { sameSquare } from './squares.ts';
import { gatesOpen } from './state.ts';

const at = (row, col) => ({ row, col });

function forecastOf(text, move) {
  const { quest, state } = begin(text);
  return forecast(quest, state, move);
}

test('real play does what the forecast and the omens say, whatever the seed', () => {
  const seen = new Set();
  const check = (text, seed, actions) => {
    const game = begin(text, seed);
    for (const action of actions.slice(0, 3)) game.act(action);
    const { quest, state, position } = game;
    const omens = omensOf(quest, state);
    for (const move of MOVES) {
      const told = forecast(quest, state, move);
      for (const dice of [seed, 'another', 'a third']) {
        const played = advance(quest, new Dice(dice), position, move);
        expect(told.refusal).toEqual(played.refusal);
        if (played.refusal) break;
        const after = played.position.state;
        expect(told.caught).not.toBe(after.status === 'lost' ? 'no' : 'yes');
        if (told.wins || told.landing) expect(told.wins).toBe(after.status === 'won');
        if (told.landing) expect(after.hero).toEqual(told.landing);
        seen.add(`caught ${told.caught}`).add(told.landing ? 'sure landing' : 'random landing');
        if (told.gatesOpen !== null) {
          expect([gatesOpen(state), gatesOpen(after, state.hero.area)]).toEqual([!told.gatesOpen, told.gatesOpen]);
        }
        expect(told.boulder === null).toBe(after.boulders === state.boulders);
        const unlisted = state.monsters.filter((_, index) => !told.monsters.some(({ monster }) => monster === index));
        for (const monster of unlisted.filter(({ area }) => area === state.hero.area)) {
          expect(after.monsters).toContainEqual(monster);
        }
        for (const { monster, kind, from, squares, snag, falls } of told.monsters) {
          const fall = played.events.find((event) => event.type === 'monster-fell' && event.monster === monster);
          const { row, col } = fall?.at ?? after.monsters[monster];
          const now = at(row, col);
          if (falls || (quest.omens && told.landing)) expect(falls).toBe(Boolean(fall));
          // Where no dice are hidden, nothing is left unsure.
          if (quest.omens && told.landing) expect(squares).toEqual([now]);
          else if (squares.length > 0) expect(squares).toContainEqual(now);
          const follows = monsterTraits(kind).followsHero || huntsRing(state, { kind });
          if (quest.omens && follows && !sameSquare(from, now)) {
            expect(omens).toContainEqual({ type: 'may', monster: kind, from, at: now });
          }
          seen.add(snag ? 'snagged' : `${Math.min(squares.length, 2)} squares`);
        }
      }
    }
  };
  fc.assert(fc.property(anyQuest, fc.string(), anyActions, check), { ...SEEDED, numRuns: 100 });
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'caught yes',
      'caught no',
      'caught maybe',
      'random landing',
      'snagged',
      '1 squares',
      '2 squares',
    ]),
  );
});

test('a warg that an unshown orc may block has both squares', () => {
  const [orc, warg] = forecastOf('wait: yes\n>H....W\n#####O#', 'wait').monsters;
  expect(orc.isRandom).toBe(true);
  expect(warg).toMatchObject({ isRandom: false, squares: [at(1, 6), at(1, 7)] });
});

test('a warg that no unshown orc can reach is sure', () => {
  expect(forecastOf('wait: yes\n>H....W#.O.', 'wait').monsters[1].squares).toEqual([at(1, 6)]);
});

test('a teleporter’s landing is given only if it has no other', () => {
  expect(forecastOf('>#.tH.', 'w').landing).toBeNull();
  expect(forecastOf('>#tH', 'w').landing).toMatchObject(at(1, 4));
});

test('with too many dice to try, what they could change is unknown', () => {
  const crowd = `H>${'.'.repeat(40)}NNNW\n${'.'.repeat(46)}`;
  const told = forecastOf(crowd, 's');
  expect(told).toMatchObject({ caught: 'maybe', wins: false, landing: at(2, 1) });
  expect(told.monsters.map(({ squares }) => squares)).toEqual([[], [], [], []]);
  expect(forecastOf(crowd, 'e')).toMatchObject({ caught: 'no', wins: true, monsters: [] });
});

test('a teleporter with too many landings to try leaves a warg’s step unknown', () => {
  const field = `Ht>${'.'.repeat(27)}\n${`${'.'.repeat(30)}\n`.repeat(28)}${'.'.repeat(29)}W`;
  expect(forecastOf(field, 'e')).toMatchObject({ landing: null, caught: 'maybe', monsters: [{ squares: [] }] });
});

test.each([
  ['on a bush', '>H..uW', [[0, 'u', at(1, 5)]]],
  ['on its first choice', 'H...\n..T#\n>.#W', [[0, 'T', at(2, 3)]]],
  [
    'behind a snagged warg',
    '>H.~WW',
    [
      [0, '~', at(1, 4)],
      [1, 'W', at(1, 5)],
    ],
  ],
  ['not with a step left', 'H...\n..T#\n>..W', []],
  ['not behind a warg that runs on', 'WW...H>', []],
  ['not behind an orc', '>H..OW', []],
  ['not beside the hero', '>HW', []],
])('a warg is snagged %s', (_, text, snags) => {
  const { quest, state } = begin(text);
  expect([...snagsOf(quest, state)].map(([index, { by, at }]) => [index, by, at])).toEqual(snags);
});
