import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { movesOf } from '../engine/actions.ts';
import { Dice } from '../engine/dice.ts';
import { advance, openingPosition } from '../engine/position.ts';
import { Game } from '../game/game.ts';
import { CLASSICS } from '../quest/classics.ts';
import { mustRead } from '../quest/read.ts';

/** A classic by its id, or a quest from its text. */
export const questOf = (text) => mustRead(CLASSICS.find(({ id }) => id === text)?.text ?? text);

export const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');

/** A real game after these actions, none of which may be refused. */
export function played(quest, seed, actions = []) {
  const game = new Game({ id: 'custom', quest }, seed);
  for (const action of actions) {
    const refusal = game.act(action);
    if (refusal) throw new Error(`${action} was refused: ${refusal.reason}`);
  }
  return game;
}

/** Plain breadth-first search. It gives the par, or how many turns it has shown to be too few. */
export function breadthFirst(quest, seed, mostPositions = 1000) {
  const dice = new Dice(seed);
  const queue = [openingPosition(quest, dice)];
  const seen = new Set();
  for (const from of queue) {
    if (seen.size > mostPositions) return { par: null, tooFew: from.turn };
    for (const move of movesOf(quest)) {
      const { position } = advance(quest, dice, from, move);
      if (position?.state.status === 'won') return { par: position.turn };
      if (position?.state.status !== 'playing') continue;
      const name = JSON.stringify([position.state, position.drawn]);
      if (!seen.has(name)) queue.push(position);
      seen.add(name);
    }
  }
  return { par: null, tooFew: Number.POSITIVE_INFINITY };
}

/** The text of a one-area quest: `fill` is drawn from for every square, and each of `once` is then put somewhere. */
export function smallQuest(rows, cols, fill, once, omens = fc.constantFrom('yes', 'no')) {
  const size = rows * cols;
  return fc
    .record({
      moves: fc.constantFrom(4, 8),
      wait: fc.constantFrom('yes', 'no'),
      omens,
      cells: fc.array(fc.noBias(fc.constantFrom(...fill)), { minLength: size, maxLength: size }),
      spots: fc.noBias(fc.uniqueArray(fc.nat(size - 1), { minLength: once.length, maxLength: once.length })),
    })
    .map(({ moves, wait, omens, cells, spots }) => {
      const all = cells.map((char, at) => once[spots.indexOf(at)] ?? char).join('');
      const grid = all.match(new RegExp(`.{${cols}}`, 'g')).join('\n');
      return `moves: ${moves}\nwait: ${wait}\nomens: ${omens}\n[Map]\n${grid}`;
    });
}

/** The text of a 128 x 128 map. Rows and columns count from 1. */
export function hugeMap(charAt) {
  const side = Array.from({ length: 128 }, (_, index) => index + 1);
  return side.map((row) => side.map((col) => charAt(row, col)).join('')).join('\n');
}
