// A rough count of a quest's positions, so that odds that are far out of reach are given up at once.
import { Dice } from '../engine/dice.ts';
import { monsterTraits } from '../engine/pieces.ts';
import { advance, openingPosition } from '../engine/position.ts';
import type { Monster } from '../engine/state.ts';
import type { Budget } from './budget.ts';
import { CellType } from './cell-map.ts';
import { NO_WAY } from './distance-bound.ts';
import type { SearchSpace } from './search-space.ts';
import { canUse } from './shortcuts.ts';
import { findWin } from './solve.ts';

const WIN_SHARE = 0.01;

/** How much ground a monster can get to without the hero's help. */
function rangeOf({ map }: SearchSpace, monster: Monster): number {
  if (monsterTraits(monster.kind).movesAnywhere) {
    return map.types.filter((type, cell) => type === CellType.ground && map.place(cell).area === monster.area).length;
  }
  const range = new Set([map.cell(monster)]);
  for (const cell of range) {
    for (const stride of map.strides) if (map.types[cell + stride] === CellType.ground) range.add(cell + stride);
  }
  return range.size;
}

/** The areas that a win passes through, behind locked doors too, if one is quickly found. */
function areasOnAWin({ quest }: SearchSpace, budget: Budget): number[] {
  if (quest.areas.length === 1) return [];
  const dice = new Dice(quest.seed ?? '');
  let position = openingPosition(quest, dice);
  const { line } = findWin(quest, dice, position, budget.part(budget.limit * WIN_SHARE), 'any');
  // The monsters do not move after the last step.
  return (line ?? []).slice(0, -1).map((move) => {
    const result = advance(quest, dice, position, move);
    if (!result.refusal) position = result.position;
    return position.state.hero.area;
  });
}

/** Whether a rough count of positions and their outcomes is far past the budget, so that it is not worth starting. */
export function looksTooLarge(space: SearchSpace, budget: Budget): boolean {
  const distances = canUse('estimateOddsSize', space.quest) && space.nothingCleared?.distances;
  if (!distances) return false;
  const { quest, map, start } = space;
  const cells = [...distances.keys()].filter((cell) => distances[cell] !== NO_WAY);
  const visited = new Set(cells.map((cell) => map.place(cell).area));
  for (const area of areasOnAWin(space, budget)) visited.add(area);
  let size = cells.length;
  return start.monsters.some((monster, index) => {
    if (!visited.has(monster.area)) return false;
    const range = rangeOf(space, monster);
    const { movesAnywhere, followsHero } = monsterTraits(monster.kind);
    const picks = movesAnywhere ? range : Math.min(range, quest.moves * 0.6 + 1);
    const isSquareIgnored = index === 0 && movesAnywhere && !quest.omens;
    // A warg trails the hero, so it is seen on few of the squares that it could reach.
    size *= followsHero ? Math.sqrt(range) : (isSquareIgnored ? 1 : range) * picks * (quest.omens ? picks : 1);
    return size > 5 * budget.limit;
  });
}
