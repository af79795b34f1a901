// The small map on a monster's card. Its marks come from playing the map, so they cannot disagree with the rules.
import { omensOf } from '../engine/danger.ts';
import type { Picker } from '../engine/dice.ts';
import { forecast } from '../engine/forecast.ts';
import type { Grid } from '../engine/grid.ts';
import type { Mark } from '../engine/mark.ts';
import type { MonsterKind } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import { setUp } from '../engine/setup.ts';
import type { State } from '../engine/state.ts';
import { step } from '../engine/turn.ts';
import type { RuleSettings } from '../text/monster-rules.ts';
import { monsterMarks } from './marks.ts';

/** A few squares with their pieces, hero and monsters included, and marks on them. */
export interface Diagram {
  readonly rows: Grid;
  readonly marks: readonly Mark[];
}

const MAPS: Readonly<Record<MonsterKind, Grid>> = {
  nazgul: ['...T.', 'N....', '..T.H'],
  orc: ['.....', '.O..H', '.....'],
  warg: ['.....', '...uH', 'W.T..'],
};

const MOST_TURNS = 4;
/** Late in reading order, so that an omen lies away from its monster. */
const fixedPick: Picker = (choices) => Math.floor(choices * 0.6);

/** The marks of each turn in which the hero waits, until the monster stays or the dice come into it. */
function marksWhileWaiting(quest: Quest, state: State, turns: number): Mark[] {
  const result = forecast(quest, state, 'wait');
  const next = step(quest, state, 'wait', fixedPick);
  if (turns === 0 || result.refusal || next.refusal) return [];
  const marks = result.monsters.flatMap(monsterMarks);
  const goesOn = marks.every(({ type }) => type === 'omen');
  return goesOn ? [...marks, ...marksWhileWaiting(quest, next.state, turns - 1)] : marks;
}

export function monsterDiagram(kind: MonsterKind, { moves, omens }: RuleSettings): Diagram {
  const rows = MAPS[kind];
  const words = { title: null, intro: null, won: null, quit: null };
  const areas = [{ name: '', look: null, rows }];
  const quest: Quest = { ...words, moves, omens, wait: true, cheats: false, ring: 0, seed: null, areas };
  const state = setUp(quest, fixedPick);
  const hasOmen = state.monsters.some(({ omen }) => omen);
  return { rows, marks: hasOmen ? omensOf(quest, state) : marksWhileWaiting(quest, state, MOST_TURNS) };
}
