import { MONSTER_CHARS, type MonsterKind, PIECES } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import type { Direction, Square } from '../engine/squares.ts';

export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = {
  nw: 'north-west',
  n: 'north',
  ne: 'north-east',
  w: 'west',
  e: 'east',
  sw: 'south-west',
  s: 'south',
  se: 'south-east',
};

export function titleOf(quest: Quest): string {
  return quest.title ?? 'A quest';
}

export function monsterName(kind: MonsterKind): string {
  return PIECES[MONSTER_CHARS[kind]].name;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function count(n: number, noun: string, plural = `${noun}s`): string {
  // Not toLocaleString, whose first call loads locale data and holds up the Title.
  const figure = Number.isInteger(n) ? String(n).replace(/\B(?=(\d{3})+$)/g, ',') : n;
  return `${figure} ${n === 1 ? noun : plural}`;
}

export function squareName({ row, col }: Square): string {
  return `row ${row}, column ${col}`;
}

/** "3 south and 2 east". */
export function offsetName(from: Square, to: Square): string {
  const down = to.row - from.row;
  const across = to.col - from.col;
  const parts = [
    down && `${Math.abs(down)} ${down > 0 ? 'south' : 'north'}`,
    across && `${Math.abs(across)} ${across > 0 ? 'east' : 'west'}`,
  ];
  return parts.filter(Boolean).join(' and ') || 'here';
}

export function percent(chance: number): string {
  // A sure thing and a lost cause are never reached by rounding.
  if (chance > 0.999 && chance < 1 - 1e-6) return '99.9%';
  if (chance < 0.001 && chance > 1e-9) return '0.1%';
  return `${Number((chance * 100).toFixed(1))}%`;
}
