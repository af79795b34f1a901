import { expect, test } from 'vitest';
import { mustRead } from '../quest/read.ts';
import { carefulWalk, monsterFreeWalk } from './careful-walker.ts';

const walk = (text) => monsterFreeWalk(mustRead(text));
const careful = (text) => carefulWalk(mustRead(text), '1');

test('the monster-free walk goes through monsters and bushes', () => {
  expect(walk('H.WuON>')).toBe(6);
});

test('it fetches the key, takes passages and stops beside a fountain', () => {
  expect(walk('k.H.d>')).toBe(7);
  expect(walk('[A]\nH.X\n[B]\nX...f')).toBe(5);
});

test('it counts a teleporter as a wall', () => {
  expect(walk('@t>\n...')).toBe(4);
  expect(walk('Ht.>')).toBe(Number.POSITIVE_INFINITY);
});

test('the careful walker breaks ties in reading order, and waits last', () => {
  expect(careful('wait: yes\n...\nH.>\n...')).toEqual({ result: 'won', actions: ['ne', 'se'] });
});

test('it measures the walk with the keys it holds', () => {
  expect(careful('k.H.d>').actions).toEqual(['w', 'w', 'e', 'e', 'e', 'e', 'e']);
});

test('it never takes a fatal step, and is caught when there is no other', () => {
  expect(careful('.H...W>')).toEqual({ result: 'caught', actions: ['e', 'w', 'w'] });
});

test('it never steps on a teleporter, and gives up after 200 turns', () => {
  expect(careful('wait: yes\nHt.>')).toEqual({ result: 'gave-up', actions: Array(200).fill('wait') });
});
