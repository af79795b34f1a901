import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anySettings, begin, isReadable, play, SEEDED, withPlateForGates } from '../game/testing.ts';
import { fatalMoves, legalMoves } from './danger.ts';
import { everyPick } from './every-pick.ts';
import { sureLosses } from './sure-losses.ts';
import { step } from './turn.ts';

/** A cramped room, where monsters block one another, with few enough of them that every roll can be tried. */
const crampedQuest = (omens) =>
  fc
    .record({
      settings: anySettings({ omens }),
      terrain: fc.array(fc.constantFrom(...'..........##vgpot'), { minLength: 16, maxLength: 16 }),
      spots: fc.uniqueArray(fc.nat(15), { minLength: 7, maxLength: 7 }),
      rollers: fc.array(fc.constantFrom(...'NOO'), { minLength: 1, maxLength: 3 }),
      others: fc.array(fc.constantFrom(...'WWRG'), { maxLength: 2 }),
    })
    .map(({ settings, terrain, spots, rollers, others }) => {
      const pieces = ['H', 'D', ...rollers, ...others];
      const cells = terrain.map((char, at) => pieces[spots.indexOf(at)] ?? char);
      return [settings, '[Room]', ...withPlateForGates(cells).join('').match(/.{4}/g)].join('\n');
    })
    .filter(isReadable);

function losesOnEveryRoll(quest, state, move) {
  for (const [outcome] of everyPick((pick) => step(quest, state, move, pick))) {
    if (outcome.state.status !== 'lost') return false;
  }
  return true;
}

test.each([
  ['no', (quest, state) => legalMoves(quest, state).filter((move) => losesOnEveryRoll(quest, state, move))],
  ['yes', fatalMoves],
])('with omens: %s, the sure losses are the moves that lose on every roll', (omens, expected) => {
  let found = 0;
  const check = (text) => {
    const game = begin(text);
    for (let turn = 0; turn < 3; turn++) {
      const { quest, state } = game;
      const legal = legalMoves(quest, state);
      const fatal = sureLosses(quest, state, legal);
      expect(fatal).toEqual(expected(quest, state));
      found += fatal.length;
      game.act(legal.findLast((move) => !fatal.includes(move)) ?? 'quit');
    }
  };
  fc.assert(fc.property(crampedQuest(omens), check), { ...SEEDED, numRuns: 300 });
  expect(found).toBeGreaterThan(100);
});

test('a sure capture is found among more rolls than could ever be tried', () => {
  const field = ['.'.repeat(30), `${'.'.repeat(29)}D`, 'N'.repeat(30), 'O'.repeat(30)];
  const quest = ['.H'.padEnd(30, '.'), '...NN'.padEnd(30, '.'), '.'.repeat(30), '....W'.padEnd(30, '.'), ...field].join(
    '\n',
  );
  expect(play(quest).fatal).toEqual(['se']);
});

test('an orc that may step away is no sure loss, and one that cannot is', () => {
  expect(play('@.O.>').fatal).toEqual([]);
  expect(play('@.O#\n.###\n>###').fatal).toEqual(['e']);
});

test('the omens beyond a passage have not been shown, so they make no difference', () => {
  const quest = 'omens: yes\n[Here]\n@X\n[There]\nX.O.>';
  const seeds = ['1', '2', '3', '4', '5', '6', '7', '8'];
  expect(new Set(seeds.map((seed) => play(quest, 'e', seed).status))).toEqual(new Set(['playing', 'lost']));
  expect(seeds.flatMap((seed) => play(quest, '', seed).fatal)).toEqual([]);
});
