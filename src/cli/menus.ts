// The text game's three prompts: what each shows, and what an answer to it means.
import { type Action, NAMED_ACTIONS, parseAction } from '../engine/actions.ts';
import type { Quest } from '../engine/quest.ts';
import { DIRECTIONS } from '../engine/squares.ts';
import { DIRECTION_NAMES } from '../text/names.ts';

export type Menu = 'main' | 'move' | 'cheat';
export type Choice = { readonly action: Action } | { readonly menu: Menu };

/** By digit, from 1. */
const KEYPAD = ['sw', 's', 'se', 'w', 'wait', 'e', 'nw', 'n', 'ne'] as const;
const CHEAT_WORDS = [
  ['cheat-win', /^(1|w|win)$/],
  ['cheat-orc', /^(2|o|orc)$/],
  ['cheat-nazgul', /^(3|n|nazg[uû]l)$/],
] as const;

export function menuLines(quest: Quest, menu: Menu): string[] {
  if (menu === 'cheat') return ['Cheat menu:  (w)in  (o)rc  (n)azgûl  (b)ack'];
  if (menu === 'main') {
    const moves = quest.moves === 4 ? '(n)orth  (s)outh  (e)ast  (w)est' : '(m)ove';
    return [[moves, quest.wait && '(x) wait', quest.cheats && '(c)heat', '(q)uit'].filter(Boolean).join('  ')];
  }
  const key = (digit: number): string => {
    const move = KEYPAD[digit - 1];
    const allowed = move === 'wait' ? quest.wait : DIRECTIONS[quest.moves].some((direction) => direction === move);
    return (allowed ? `${digit} ${move}` : '').padEnd(8);
  };
  return [
    ...[7, 4, 1].map((first) => `  ${key(first)}${key(first + 1)}${key(first + 2)}`.trimEnd()),
    'Type a direction, a row and a column (such as 3,14), or (b)ack.',
  ];
}

function actionOf(word: string): Action | null {
  if (word === 'q' || word === 'exit') return 'quit';
  if (word === 'x') return 'wait';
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
