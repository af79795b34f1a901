// Proves that a quest's pieces matter, by taking each away and searching again.
import { movesOf } from '../../engine/actions.ts';
import { firstChoice } from '../../engine/dice.ts';
import { charAt, findSquares, type Grid, withChar } from '../../engine/grid.ts';
import { type Char, GROUND } from '../../engine/pieces.ts';
import type { Area, Quest } from '../../engine/quest.ts';
import { setUp } from '../../engine/setup.ts';
import type { State } from '../../engine/state.ts';
import { step } from '../../engine/turn.ts';
import type { WalkFrom } from '../careful-walker.ts';
import { FEATURE_CHARS, type Feature } from './recipes.ts';
import { findPar } from './search.ts';

const WALL = '#';
const EARLY_TURNS = 3;

/** What may take a piece's place. It does no work if par is the same with any one of these. */
const STAND_INS: Partial<Record<Char, readonly Char[]>> = {
  W: [GROUND],
  G: [GROUND],
  d: [GROUND],
  R: [GROUND, WALL],
  o: [GROUND, WALL],
  v: [GROUND, WALL],
  g: [GROUND, WALL],
};

export function rowsOf(quest: Quest): Grid {
  return (quest.areas[0] as Area).rows;
}

export function withRows(quest: Quest, rows: Grid): Quest {
  return { ...quest, areas: [{ ...(quest.areas[0] as Area), rows }] };
}

function withAllReplaced(quest: Quest, char: Char, standIn: Char): Quest {
  return withRows(
    quest,
    rowsOf(quest).map((line) => line.replaceAll(char, standIn)),
  );
}

/** Whether it is proved that there is no win with no use of the Ring, or with the featured pieces turned to walls. */
export function needsFeature(quest: Quest, feature: Feature, walkFrom: WalkFrom): boolean {
  const without = feature === 'ring' ? { ...quest, ring: 0 } : withAllReplaced(quest, FEATURE_CHARS[feature], WALL);
  return findPar(without, walkFrom) === Number.POSITIVE_INFINITY;
}

/** Whether a pit can be filled in the first few turns, which a player might do before seeing the puzzle. */
export function fillsPitEarly(quest: Quest): boolean {
  const canFill = (state: State, turns: number): boolean =>
    turns > 0 &&
    movesOf(quest).some((move) => {
      const outcome = step(quest, state, move, firstChoice);
      if (outcome.refusal || outcome.state.status !== 'playing') return false;
      const fell = outcome.events.some(({ type }) => type === 'monster-fell' || type === 'boulder-fell');
      return fell || canFill(outcome.state, turns - 1);
    });
  return canFill(setUp(quest, firstChoice), EARLY_TURNS);
}

/** The quest less one thing, for each thing that it has. */
function simplerQuests(quest: Quest): Quest[] {
  const rows = rowsOf(quest);
  const simpler = findSquares(rows, (char) => char in STAND_INS).flatMap((square) =>
    (STAND_INS[charAt(rows, square) as Char] ?? []).map((standIn) => withRows(quest, withChar(rows, square, standIn))),
  );
  const plates = findSquares(rows, (char) => char === 'p');
  if (plates.length > 1) simpler.push(...plates.map((plate) => withRows(quest, withChar(rows, plate, GROUND))));
  if (rows.some((line) => line.includes('X')))
    simpler.push(withAllReplaced(quest, 'X', WALL), withAllReplaced(quest, 'X', GROUND));
  if (quest.ring > 0) simpler.push({ ...quest, ring: quest.ring - 1 });
  return simpler;
}

/** Whether it is proved that par changes when any one monster, piece or use of the Ring is taken away. */
export function everyPieceWorks(quest: Quest, par: number, walkFrom: WalkFrom): boolean {
  return simplerQuests(quest).every((simpler) => (findPar(simpler, walkFrom, par) ?? par) !== par);
}
