import type { Move } from '../engine/actions.ts';
import { MONSTER_CHARS, type MonsterKind, PIECES } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import { type Direction, isDirection, type Square } from '../engine/squares.ts';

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

/** A move in a list, as an instruction, and as something done: "north", "step north", "stepping north". */
interface MoveWords {
  readonly name: string;
  readonly command: string;
  readonly doing: string;
}

const OTHER_MOVE_WORDS: Readonly<Record<Exclude<Move, Direction>, MoveWords>> = {
  wait: { name: 'wait', command: 'wait', doing: 'waiting' },
  ring: { name: 'Ring', command: 'put on the Ring', doing: 'putting on the Ring' },
};

export function moveWords(move: Move): MoveWords {
  if (!isDirection(move)) return OTHER_MOVE_WORDS[move];
  const name = DIRECTION_NAMES[move];
  return { name, command: `step ${name}`, doing: `stepping ${name}` };
}

export function titleOf(quest: Quest): string {
  return quest.title ?? 'A quest';
}

/** Area names that are common nouns, and so take an article. */
const COMMON_PLACES = /^(town|dungeon|village|garden|cellar|cave|caves|forest|wood|tower|castle|hall|mine|mines|map)$/i;

/** An area's name as it stands in a sentence. */
export function areaPhrase(name: string): string {
  return COMMON_PLACES.test(name) ? `the ${name.toLowerCase()}` : name.replace(/^The /, 'the ');
}

export function monsterName(kind: MonsterKind): string {
  return PIECES[MONSTER_CHARS[kind]].name;
}

/** "the warg", but "Gollum". */
export function theMonster(kind: MonsterKind): string {
  return PIECES[MONSTER_CHARS[kind]].phrase.replace(/^an? /, 'the ');
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Joins sentences, leaving out those that are missing. */
export function sentences(...all: readonly (string | false | null | undefined)[]): string {
  return all.filter(Boolean).join(' ');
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
  // Rounding must not make a chance look certain or impossible.
  if (chance > 0.999 && chance < 1 - 1e-6) return '99.9%';
  if (chance < 0.001 && chance > 1e-9) return '0.1%';
  return `${Number((chance * 100).toFixed(1))}%`;
}

/** `number` is a stage's place on the campaign's main path, or null for a stage that lies off it. */
export function stageLabel({ number }: { readonly number: number | null }): string {
  return number === null ? 'Side path' : `Stage ${number}`;
}
