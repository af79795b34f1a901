import fc from 'fast-check';
import { expect, test } from 'vitest';
import { History } from './history.ts';
import { begin, SEEDED } from './testing.ts';

// The Nazgûl and the orc roll every turn, and can never come near.
const SAFE = 'wait: yes\nHkk#...#>\nkkk#.N.#O';

test('seeking gives the very positions and events that play gave, across checkpoints and branches', () => {
  const steps = fc.array(fc.oneof(fc.constantFrom('wait', 'wait', 'wait', 'quit'), fc.nat(200)), {
    size: 'max',
    maxLength: 40,
  });
  fc.assert(
    fc.property(steps, (all) => {
      const game = begin(SAFE);
      const seen = [[game.position, game.events]];
      for (const step of all) {
        if (typeof step === 'number') game.seek(step);
        for (let again = 0; again < 21 && typeof step === 'string' && !game.act(step); again++) {
          seen.splice(game.cursor, seen.length, [game.position, game.events]);
        }
        expect([game.position, game.events]).toEqual(seen[game.cursor]);
      }
    }),
    SEEDED,
  );
});

test('undo rolls the same dice again, and marks the game', () => {
  const history = new History([begin(SAFE)]);
  history.act('wait');
  const { position } = history.game;
  expect([...history.game.assists]).toEqual([]);
  history.undo();
  history.act('wait');
  expect(history.game.position).toEqual(position);
  expect([...history.game.assists]).toEqual(['undo']);
});

test('undo and redo cross a restart, and a new move ends the redo', () => {
  const history = new History([begin(SAFE, 'first')]);
  history.act('e');
  history.restart('second');
  history.act('s');
  history.undo();
  history.undo();
  expect([history.game.seed, history.game.cursor]).toEqual(['first', 1]);
  history.redo();
  history.redo();
  expect([history.game.seed, history.game.actions, history.canRedo]).toEqual(['second', ['s'], false]);
  history.undo();
  history.undo();
  history.act('w');
  expect([history.games.length, history.canRedo]).toEqual([1, false]);
});
