// The odds of any small quest.
import { Dice } from '../engine/dice.ts';
import { advance, openingPosition } from '../engine/position.ts';
import type { Quest } from '../engine/quest.ts';
import { setUp } from '../engine/setup.ts';
import type { Monster } from '../engine/state.ts';
import { Tile } from './board.ts';
import type { Work } from './budget.ts';
import { NO_WAY } from './distance-bound.ts';
import { type Gamble, Tree, WON } from './outcome-graph.ts';
import { findWin } from './solve.ts';
import { Space } from './state-keys.ts';

const SETTLED = 1e-13;
const OUTCOMES_PER_UNIT = 200;
const WIN_SHARE = 0.01;

/** How much ground a monster can get to without the hero's help. */
function rangeOf({ board }: Space, monster: Monster): number {
  if (monster.kind === 'nazgul') {
    return board.tiles.filter((tile, cell) => tile === Tile.ground && board.place(cell).area === monster.area).length;
  }
  const range = new Set([board.cell(monster)]);
  for (const cell of range) {
    for (const stride of board.strides) if (board.tiles[cell + stride] === Tile.ground) range.add(cell + stride);
  }
  return range.size;
}

/** The areas that a win passes through, behind locked doors too, if one is quickly found. */
function areasOnAWin({ quest }: Space, work: Work): number[] {
  if (quest.areas.length === 1) return [];
  const dice = new Dice(quest.seed ?? '');
  let position = openingPosition(quest, dice);
  const { line } = findWin(quest, dice, position, work.part(work.budget * WIN_SHARE), 'any');
  // The monsters do not move after the last step.
  return (line ?? []).slice(0, -1).map((move) => {
    const result = advance(quest, dice, position, move);
    if (!result.refusal) position = result.position;
    return position.state.hero.area;
  });
}

/** Whether a rough count of positions and their outcomes is far past the budget, so that it is not worth starting. */
function looksHopeless(space: Space, work: Work): boolean {
  const { quest, board, start, nothingCleared } = space;
  const cells = [...nothingCleared.field.keys()].filter((cell) => nothingCleared.field[cell] !== NO_WAY);
  const visited = new Set(cells.map((cell) => board.place(cell).area));
  for (const area of areasOnAWin(space, work)) visited.add(area);
  let size = cells.length;
  return start.monsters.some((monster, index) => {
    if (!visited.has(monster.area)) return false;
    const range = rangeOf(space, monster);
    const picks = monster.kind === 'nazgul' ? range : Math.min(range, quest.moves * 0.6 + 1);
    const isFleeting = index === 0 && monster.kind === 'nazgul' && !quest.omens;
    // A warg trails the hero, so it is seen on few of the squares that it could reach.
    size *= monster.kind === 'warg' ? Math.sqrt(range) : (isFleeting ? 1 : range) * picks * (quest.omens ? picks : 1);
    return size > 5 * work.budget;
  });
}

function oddsOf(gamble: Gamble, odds: Float64Array): number {
  const { positions, chances } = gamble;
  let sum = 0;
  for (let at = 0; at < positions.length; at++)
    sum += (chances[at] as number) * (odds[positions[at] as number] as number);
  return sum;
}

/** Value iteration from nothing upward, so that going round in circles never counts as a win. */
function iterate(choices: readonly Gamble[][], opening: Gamble, work: Work): number | null {
  const odds = new Float64Array(choices.length);
  odds[WON] = 1;
  for (let sweep = 1; !work.isOver; sweep++) {
    let change = 0;
    let outcomes = 0;
    for (let at = choices.length - 1; at > WON; at--) {
      let best = 0;
      for (const gamble of choices[at] as Gamble[]) {
        if (gamble.sweep !== sweep) {
          gamble.odds = oddsOf(gamble, odds);
          gamble.sweep = sweep;
          outcomes += gamble.positions.length;
        }
        best = Math.max(best, gamble.odds);
        outcomes += 4;
      }
      change = Math.max(change, best - (odds[at] as number));
      odds[at] = best;
    }
    if (change < SETTLED) return oddsOf(opening, odds);
    work.spend(outcomes / OUTCOMES_PER_UNIT);
  }
  return null;
}

/** The chance of winning with best play, or null if the work runs out. */
export function enumerateOdds(quest: Quest, work: Work): number | null {
  const space = new Space(
    quest,
    setUp(quest, () => 0),
    work,
  );
  if (looksHopeless(space, work)) return null;
  for (;;) {
    const tree = new Tree(space, work);
    const opening = tree.grow();
    if (!opening) return null;
    if (!space.watchMore()) return iterate(tree.choices, opening, work);
  }
}
