// The small map on a monster's card. Its marks come from playing the map, so they cannot disagree with the rules.
import type { Move } from '../engine/actions.ts';
import { omensOf } from '../engine/danger.ts';
import type { Picker } from '../engine/dice.ts';
import { forecast } from '../engine/forecast.ts';
import type { Grid } from '../engine/grid.ts';
import type { Mark } from '../engine/mark.ts';
import type { MonsterKind } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import { setUp } from '../engine/setup.ts';
import { isDirection } from '../engine/squares.ts';
import type { State } from '../engine/state.ts';
import { step } from '../engine/turn.ts';
import type { RuleSettings } from '../text/monster-rules.ts';
import { monsterMarks } from './marks.ts';

/** A few squares with their pieces, hero and monsters included, and marks on them. */
export interface Diagram {
  readonly rows: Grid;
  readonly marks: readonly Mark[];
}

/** A map, and the hero's moves on it. A move that the quest's settings refuse is passed over. */
const EXAMPLES: Readonly<Record<MonsterKind, { readonly rows: Grid; readonly moves: readonly Move[] }>> = {
  nazgul: { rows: ['...T.', 'N....', '..T.H'], moves: ['wait'] },
  orc: { rows: ['.....', '.O..H', '.....'], moves: ['wait'] },
  warg: { rows: ['.....', '...uH', 'W.T..'], moves: ['wait', 'wait', 'wait', 'wait'] },
  rider: { rows: ['R....', '.....', '.T..H'], moves: ['ring', 'wait'] },
  gollum: { rows: ['..~..', 'H.~.G', '..~..'], moves: ['e'] },
};

/** Late in reading order, so that an omen lies away from its monster. */
const fixedPick: Picker = (choices) => Math.floor(choices * 0.6);

/** The marks of each turn, until the monster stays or the dice come into it. */
function marksOfTurns(quest: Quest, state: State, [move, ...later]: readonly Move[]): Mark[] {
  if (!move) return [];
  const result = forecast(quest, state, move);
  const next = step(quest, state, move, fixedPick);
  if (result.refusal || next.refusal) return marksOfTurns(quest, state, later);
  const marks: Mark[] = result.monsters.flatMap(monsterMarks);
  const goesOn = marks.every(({ type }) => type === 'omen');
  if (isDirection(move)) marks.push({ type: 'hero', char: state.heroChar, from: state.hero, at: result.target });
  return goesOn ? [...marks, ...marksOfTurns(quest, next.state, later)] : marks;
}

export function monsterDiagram(kind: MonsterKind, { moves, omens, ring }: RuleSettings): Diagram {
  const { rows, moves: heroMoves } = EXAMPLES[kind];
  const words = { title: null, intro: null, won: null, quit: null };
  const areas = [{ name: '', look: null, rows }];
  const quest: Quest = { ...words, moves, omens, wait: true, cheats: false, ring, seed: null, areas };
  const state = setUp(quest, fixedPick);
  const hasOmen = state.monsters.some(({ omen }) => omen);
  return { rows, marks: hasOmen ? omensOf(quest, state) : marksOfTurns(quest, state, heroMoves) };
}
