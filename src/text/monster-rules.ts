// Each monster's whole rule, as its card gives it.
import type { MonsterKind } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import type { Moves } from '../engine/squares.ts';

/** The settings that a monster's rule depends on. */
export type RuleSettings = Pick<Quest, 'moves' | 'omens'>;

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
  warg: ({ moves }) =>
    `After you move, it steps toward you on bare ground: ${CHASES[moves]}. It never sidesteps: if blocked, it stays.`,
};

export function tellMonsterMove(kind: MonsterKind, settings: RuleSettings): string {
  return MOVE_RULES[kind](settings);
}

export function tellMonsterCatch({ moves }: RuleSettings): string {
  return `Catches you if it ends beside you, ${moves === 8 ? 'even' : 'but not'} at a corner.`;
}
