// The text game's three prompts: what each shows, and what an answer to it means.
import { type Action, MOVES, type Move, movesOf, NAMED_ACTIONS, parseAction } from '../engine/actions.ts';
import type { Quest } from '../engine/quest.ts';
import { DIRECTIONS, type Direction, isDirection } from '../engine/squares.ts';
import { DIRECTION_NAMES } from '../text/names.ts';

export type Menu = 'main' | 'move' | 'cheat';
export type Choice = { readonly action: Action } | { readonly menu: Menu };

/** By digit, from 1. */
const KEYPAD = ['sw', 's', 'se', 'w', 'wait', 'e', 'nw', 'n', 'ne'] as const;
/** Each move that is not a step: its place in the main menu, and the letters that make it. */
const OTHER_MOVES: Readonly<Record<Exclude<Move, Direction>, { label: string; letters: readonly string[] }>> = {
  wait: { label: '(x) wait', letters: ['x'] },
  ring: { label: '(f) put on the Ring', letters: ['f', 'r'] },
};
const CHEAT_WORDS = [
  ['cheat-win', /^(1|w|win)$/],
  ['cheat-orc', /^(2|o|orc)$/],
  ['cheat-nazgul', /^(3|n|nazg[uû]l)$/],
] as const;

export function menuLines(quest: Quest, menu: Menu): string[] {
  if (menu === 'cheat') return ['Cheat menu:  (w)in  (o)rc  (n)azgûl  (b)ack'];
  if (menu === 'main') {
    const moves = quest.moves === 4 ? '(n)orth  (s)outh  (e)ast  (w)est' : '(m)ove';
    const others = movesOf(quest).map((move) => !isDirection(move) && OTHER_MOVES[move].label);
    return [[moves, ...others, quest.cheats && '(c)heat', '(q)uit'].filter(Boolean).join('  ')];
  }
  const key = (digit: number): string => {
    const move = KEYPAD[digit - 1];
    const allowed = movesOf(quest).some((each) => each === move);
    return (allowed ? `${digit} ${move}` : '').padEnd(8);
  };
  return [
    ...[7, 4, 1].map((first) => `  ${key(first)}${key(first + 1)}${key(first + 2)}`.trimEnd()),
    'Type a direction, a row and a column (such as 3,14), or (b)ack.',
  ];
}

function actionOf(word: string): Action | null {
  if (word === 'q' || word === 'exit') return 'quit';
  const lettered = MOVES.find((move) => !isDirection(move) && OTHER_MOVES[move].letters.includes(word));
  if (lettered) return lettered;
  if (/^[1-9]$/.test(word)) return KEYPAD[Number(word) - 1] ?? null;
  const letters = word.replace(/[ -]/g, '');
  return (
    DIRECTIONS[8].find((direction) => DIRECTION_NAMES[direction].replace('-', '') === letters) ??
    NAMED_ACTIONS.find((action) => action.replace('-', '') === letters) ??
    parseAction(word.replace(/^\((.*)\)$/, '$1').replace(/(?<=\d) (?=[-+\d])/, ','))
  );
}

/** Null for an answer that means nothing here. Every action works at the main and move prompts. */
export function choiceOf(menu: Menu, answer: string): Choice | null {
  const word = answer.trim().toLowerCase().replace(/\s+/g, ' ');
  if (/^(b|back)$/.test(word) || (menu === 'cheat' && word === '4')) return { menu: 'main' };
  if (menu === 'cheat') {
    const named = actionOf(word);
    const action = CHEAT_WORDS.find(([cheat, words]) => words.test(word) || cheat === named)?.[0];
    return action ? { action } : named === 'quit' ? { action: named } : null;
  }
  if (/^(m|move)$/.test(word)) return { menu: 'move' };
  if (/^(c|cheats?)$/.test(word)) return { menu: 'cheat' };
  const action = actionOf(word);
  return action && { action };
}
