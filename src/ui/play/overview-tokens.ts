// What the overview picks out, and how large each thing may be drawn without hiding another.

import { viewOf } from '../../art/view.ts';
import { omensOf } from '../../engine/danger.ts';
import { sizeOf } from '../../engine/grid.ts';
import { type ActorChar, isHero, isMonster, type MonsterKind } from '../../engine/pieces.ts';
import type { Quest } from '../../engine/quest.ts';
import type { Square } from '../../engine/squares.ts';
import { type State, terrainOf } from '../../engine/state.ts';

/** In CSS pixels. Where the squares are smaller, a token grows towards this as far as its neighbours allow. */
const EASY_SIZE = 17;

/** All that the overview shows on one square. */
export interface Token extends Square {
  readonly goal?: boolean;
  readonly omen?: MonsterKind;
  readonly monster?: ActorChar;
  readonly hero?: ActorChar;
  /** An actor that is neither, such as a boulder. */
  readonly thing?: ActorChar;
  readonly lastSeen?: boolean;
  /** Its side in CSS pixels. */
  readonly size: number;
  /** Its centre in CSS pixels: that of its square, unless the map's edge would then cut it. */
  readonly x: number;
  readonly y: number;
}

export function tokensOf(quest: Quest, state: State, goals: readonly Square[], square: number): Token[] {
  const bySquare = new Map<string, Omit<Token, 'size' | 'x' | 'y'>>();
  const add = ({ row, col }: Square, part: Partial<Token>): void => {
    const key = `${row},${col}`;
    bySquare.set(key, { ...bySquare.get(key), ...part, row, col });
  };
  for (const goal of goals) add(goal, { goal: true });
  if (state.status === 'playing') for (const { at, monster } of omensOf(quest, state)) add(at, { omen: monster });
  const { actors, ring } = viewOf(state);
  if (ring?.lastSeen) add(ring.lastSeen, { lastSeen: true });
  for (const { char, at } of actors) if (!isHero(char)) add(at, isMonster(char) ? { monster: char } : { thing: char });
  add(state.hero, { hero: state.heroChar });

  const { rows, cols } = sizeOf(terrainOf(state));
  const tokens = [...bySquare.values()];
  // Tokens have many shapes, which would make the inner loop slow.
  const squares = tokens.map(({ row, col }) => ({ row, col }));
  return tokens.map((token) => {
    let gap = Infinity;
    for (const other of squares) {
      const distance = Math.max(Math.abs(other.row - token.row), Math.abs(other.col - token.col));
      if (distance > 0 && distance < gap) gap = distance;
    }
    const toEdge = Math.min(token.row, token.col, rows + 1 - token.row, cols + 1 - token.col) - 0.5;
    const room = Math.min(gap, gap / 2 + toEdge, rows, cols);
    const size = Math.max(square, Math.min(EASY_SIZE, room * square));
    const centerOn = (line: number, lines: number): number =>
      Math.max(size / 2, Math.min((line - 0.5) * square, lines * square - size / 2));
    return { ...token, size, x: centerOn(token.col, cols), y: centerOn(token.row, rows) };
  });
}
