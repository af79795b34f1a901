// Each monster's whole rule, as its card gives it.
import { type MonsterKind, monsterTraits, type TerrainChar } from '../engine/pieces.ts';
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

function tellHunt({ moves, has }: RuleSettings): string {
  return `steps toward you: ${CHASES[moves]}. If blocked${has('v') ? ', even by a pit,' : ','} it stays.`;
}

const MOVE_RULES: Readonly<Record<MonsterKind, (settings: RuleSettings) => string>> = {
  nazgul: (settings) =>
    sentences(
      settings.omens
        ? 'Lands on the square at the end of its trail, or stays if that is taken. Then it picks any empty square, or its own, at random.'
        : 'Lands on any empty square of the area, or stays, at random.',
      settings.ring > 0 && `But while the Ring is on, it ${tellHunt(settings)}`,
    ),
  orc: ({ moves, omens }) =>
    omens
      ? 'Steps where its arrow points, or stays if that square is taken. Then it picks an empty square beside it, or its own, at random.'
      : `Steps to an empty square on any of its ${moves} sides, or stays, at random.`,
  warg: ({ moves, ring, has }) =>
    sentences(
      `After you move, it steps toward you on bare ground${has('p') ? ', plates and open gates' : ''}: ${CHASES[moves]}.`,
      'It never sidesteps: if blocked, it stays.',
      has('v') && 'It falls into any pit that it steps to.',
      ring > 0 && 'While the Ring is on, it makes for the square where you vanished.',
    ),
  rider: (settings) =>
    settings.ring > 0
      ? `Stands still. But while the Ring is on, it ${tellHunt(settings)}`
      : 'Stands still, since you cannot put on the Ring in this quest.',
  gollum: ({ has }) =>
    sentences(
      'Takes the step that you take, with east and west swapped. If blocked, or if you take no step, he stays.',
      has('v') && 'He falls into any pit that he steps to.',
      has('D') && 'If he steps on Mount Doom, you win.',
    ),
};

export function tellMonsterMove(kind: MonsterKind, settings: RuleSettings): string {
  return MOVE_RULES[kind](settings);
}

export function tellMonsterCatch(kind: MonsterKind, { moves, ring }: RuleSettings): string {
  const [he, him] = kind === 'gollum' ? ['he', 'him'] : ['it', 'it'];
  return sentences(
    `Catches you if ${he} ends beside you, ${moves === 8 ? 'even' : 'but not'} at a corner.`,
    ring > 0 && `The Ring ${monsterTraits(kind).seesRing ? 'does not hide' : 'hides'} you from ${him}.`,
  );
}
