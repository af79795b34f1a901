// Each monster's whole rule, as its card gives it.
import type { MonsterKind, TerrainChar } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import type { Moves } from '../engine/squares.ts';
import { sentences } from './names.ts';

/** What a monster's rule depends on. A card leaves out each clause that its quest has no use for. */
export interface RuleSettings extends Pick<Quest, 'moves' | 'omens' | 'ring'> {
  has(piece: TerrainChar): boolean;
}

export function ruleSettingsOf({ moves, omens, ring, areas }: Quest): RuleSettings {
  return { moves, omens, ring, has: (piece) => areas.some(({ rows }) => rows.some((row) => row.includes(piece))) };
}

const CHASES: Readonly<Record<Moves, string>> = {
  4: 'along the longer gap (east or west on a tie), else the shorter',
  8: 'diagonally, else along the longer gap (east or west on a tie), else the shorter',
};

const MOVE_RULES: Readonly<Record<MonsterKind, (settings: RuleSettings) => string>> = {
  nazgul: ({ omens }) =>
    omens
      ? 'Lands on the square at the end of its trail, or stays if that is taken. Then it picks any empty square, or its own, at random.'
      : 'Lands on any empty square of the area, or stays, at random.',
  orc: ({ moves, omens }) =>
    omens
      ? 'Steps where its arrow points, or stays if that square is taken. Then it picks an empty square beside it, or its own, at random.'
      : `Steps to an empty square on any of its ${moves} sides, or stays, at random.`,
  warg: ({ moves, has }) =>
    sentences(
      `After you move, it steps toward you on bare ground${has('p') ? ', plates and open gates' : ''}: ${CHASES[moves]}.`,
      'It never sidesteps: if blocked, it stays.',
      has('v') && 'A pit does not block it: it falls in.',
    ),
  rider: () => 'Stands still.',
  gollum: ({ has }) =>
    sentences(
      'Takes the step that you take, with east and west swapped. If blocked, or if you take no step, he stays.',
      has('v') && 'A pit does not block him: he falls in.',
      has('D') && 'If he steps on Mount Doom, you win.',
    ),
};

function tellHunt({ moves, has }: RuleSettings): string {
  return `it can still catch you, and steps toward you: ${CHASES[moves]}. If blocked${has('v') ? ', even by a pit' : ''}, it stays.`;
}

const RING_RULES: Readonly<Record<MonsterKind, (settings: RuleSettings) => string>> = {
  nazgul: tellHunt,
  orc: () => 'it cannot catch you.',
  warg: () => 'it makes for the square where you vanished, and cannot catch you.',
  rider: tellHunt,
  gollum: () => 'he still copies you, but cannot catch you.',
};

export function tellMonsterMove(kind: MonsterKind, settings: RuleSettings): string {
  return MOVE_RULES[kind](settings);
}

export function tellMonsterCatch(kind: MonsterKind, { moves }: RuleSettings): string {
  return `Catches you if ${kind === 'gollum' ? 'he' : 'it'} ends beside you, ${moves === 8 ? 'even' : 'but not'} at a corner.`;
}

/** What the Ring changes. Empty in a quest without it. */
export function tellMonsterWithRing(kind: MonsterKind, settings: RuleSettings): string {
  return settings.ring > 0 ? `With the Ring on, ${RING_RULES[kind](settings)}` : '';
}
