import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cli, jsonLines } from './cli/testing.ts';
import { MOVES } from './engine/actions.ts';
import { LIMITS } from './engine/quest.ts';
import { Game } from './game/game.ts';
import { snapshotOf } from './game/snapshot.ts';
import { anyActions, anyQuest, SEEDED } from './game/testing.ts';
import { newGame, odds, solve } from './index.ts';
import { findQuest } from './library/find-quest.ts';

const asText = (action) => (typeof action === 'string' ? action : `${action.row},${action.col}`);

test.each(['middle-earth', 'road-03'])('%s is solved, played and recorded as on the command line', async (quest) => {
  const solution = solve(quest, { seed: 7 });
  expect([solution]).toEqual(jsonLines(await cli(`solve ${quest} --seed 7 --json`)));
  const game = newGame(quest, { seed: '7' });
  const snapshots = [game.snapshot(), ...solution.actions.map(game.act)];
  expect(snapshots.at(-1)).toMatchObject({ status: 'won', legal: [], fatal: [] });
  expect(jsonLines(await cli(`replay ${game.record()} --json`))).toStrictEqual(snapshots);
});

test('a snapshot lists the monsters, and the moves that are legal and fatal', () => {
  expect(newGame('wait: yes\nring: 1\n>.@..W\n#.####\n#R####').snapshot()).toMatchObject({
    moves: 4,
    monsters: [
      { kind: 'warg', row: 1, col: 6 },
      { kind: 'rider', row: 3, col: 2 },
    ],
    legal: ['w', 'e', 'wait', 'ring'],
    fatal: ['e'],
  });
});

test('in any game, peek foretells act and changes nothing, legal and fatal are true, and undo goes back', () => {
  const check = (text, actions) => {
    const game = newGame(text, { seed: 'a' });
    for (const action of actions.slice(0, 8).map(asText)) {
      const [before, record] = [game.snapshot(), game.record()];
      expect(MOVES.filter((move) => !game.peek(move).refused)).toEqual(before.legal);
      for (const move of before.fatal) expect(game.peek(move).status).toBe('lost');
      const peeked = game.peek(action);
      expect([game.snapshot(), game.record()]).toEqual([before, record]);
      expect(game.act(action)).toEqual(peeked);
      if (peeked.refused) continue;
      expect(game.undo()).toEqual({ ...before, assisted: true, refused: null, message: expect.any(String) });
      expect(game.act(action)).toEqual({ ...peeked, assisted: true });
    }
  };
  fc.assert(fc.property(anyQuest, anyActions, check), { ...SEEDED, numRuns: 25 });
});

test('undo at the start changes nothing', () => {
  const game = newGame('fountain');
  expect(game.snapshot()).toEqual(game.undo());
});

test('a snapshot is plain data, and changing it harms no game', () => {
  const begin = () => newGame('middle-earth-omens', { seed: 1 });
  const snapshot = begin().snapshot();
  const copy = structuredClone(snapshot);
  expect(JSON.parse(JSON.stringify(snapshot))).toStrictEqual(snapshot);
  for (const part of [snapshot.hero, ...snapshot.monsters, ...snapshot.omens]) part.row = 0;
  for (const list of Object.values(snapshot).filter(Array.isArray)) list.push('x');
  expect(begin().snapshot()).toStrictEqual(copy);
});

test('no move is legal at the limit of turns', () => {
  const game = new Game(findQuest('wait: yes\n@.>'), '1');
  for (let turn = 0; turn < LIMITS.turns; turn++) game.act('wait');
  expect(snapshotOf(game, null, '')).toMatchObject({ status: 'playing', legal: [] });
});

test('the seed is the one given, or else the quest’s own, or else a fresh one', () => {
  const seedOf = (...args) => newGame(...args).snapshot().seed;
  expect([seedOf('seed: own\n@.>', { seed: 0 }), seedOf('seed: own\n@.>')]).toEqual(['0', 'own']);
  expect(seedOf('@.>')).not.toBe(seedOf('@.>'));
});

test('odds gives what the command does', () => {
  expect(odds('@.>')).toEqual({ best: 1, exact: true });
});

test.each([
  [() => newGame('narnia'), 'Unknown quest "narnia"'],
  [() => solve('@.$.>'), 'Line 1, column 3'],
  [() => newGame(), 'a built-in id or the text'],
  [() => newGame('fountain', 'abc'), '{ seed: "abc" }'],
  [() => newGame('fountain', { seed: {} }), 'a text or a number'],
  [() => newGame('fountain').act('dance'), 'Unknown action "dance"'],
  [() => newGame('fountain').peek(), 'Unknown action'],
])('bad input throws its cause: %#', (call, message) => {
  expect(call).toThrow(message);
});
