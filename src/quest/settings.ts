import { LIMITS, LOOKS, type Look, type Quest } from '../engine/quest.ts';
import type { Moves } from '../engine/squares.ts';
import { SETTINGS, type SettingName } from './layout.ts';
import type { Line } from './lines.ts';
import type { ProblemList } from './problems.ts';
import { cellText, quote, trimChars } from './safe-text.ts';

export interface Setting {
  readonly line: number;
  readonly column: number;
  readonly value: string;
}

export type Settings = Partial<Record<SettingName, Setting>>;

/** The known word that shares the most letters with a misspelt one, if any is close. */
function closestWord(word: string, known: readonly string[]): string | undefined {
  const lettersNotIn = (a: string, b: string): number => [...a].filter((letter) => !b.includes(letter)).length;
  const difference = (other: string): number => lettersNotIn(word, other) + lettersNotIn(other, word);
  return word.length > 20
    ? undefined
    : known.filter((other) => difference(other) < 3).sort((a, b) => difference(a) - difference(b))[0];
}

/** Gathers setting lines by name. From a spreadsheet, a value comes with `padding`: the empty cells of its row. */
export function gatherSettings(lines: readonly Line[], padding: string, problems: ProblemList): Settings {
  const found: Settings = {};
  for (const { number: line, name: typed, raw, value: whole, isQuoted } of lines) {
    const name = SETTINGS.find((known) => known === typed.toLowerCase());
    const value = padding && !isQuoted ? cellText(whole, padding).trim() : whole;
    const where = { line, column: raw.indexOf(typed) + 1 || 1 };
    const earlier = name && found[name];
    if (typed.toLowerCase() === 'pack') {
      problems.error(
        '"pack" is not a setting of one quest. It begins a file of several, which the editor opens under My quests.',
        where,
      );
    } else if (!name) {
      const guess = closestWord(typed.toLowerCase(), [...SETTINGS, 'legend']);
      const fix = guess
        ? `Did you mean "${guess}"?`
        : `Use ${SETTINGS.join(', ')}, legend, or begin a comment with //.`;
      problems.error(`Unknown setting ${quote(typed)}. ${fix}`, where);
    } else if (!earlier) {
      const start = raw.indexOf(value, where.column + typed.length);
      found[name] = { line, column: start + 1 || where.column, value };
    } else if (earlier.value !== value) {
      problems.error(`"${name}" is already set on line ${earlier.line}. Keep one of the two.`, where);
    }
  }
  return found;
}

/** A one-word value, without the comment, quotes and punctuation that people put round it. */
function wordOf({ value }: Setting): string {
  return trimChars((value.split(/\/\/|#/, 1)[0] as string).toLowerCase(), ' \u00a0"\'“”‘’.,;');
}

function refuse(name: SettingName, { line, column, value }: Setting, allowed: string, problems: ProblemList): void {
  problems.error(`"${name}" cannot be ${quote(value)}. Use ${allowed}.`, { line, column });
}

export function readLook(setting: Setting | undefined, problems: ProblemList): Look | null {
  if (!setting) return null;
  const word = wordOf(setting).replace(/[ _]/g, '-');
  const look = LOOKS.find((known) => known === word);
  if (!look) refuse('look', setting, `one of ${LOOKS.join(', ')}`, problems);
  return look ?? null;
}

/** The words for each number of uses, from 0. */
const USE_WORDS = ['no n none never off false zero', 'yes y on true once one', 'twice two', 'thrice three']
  .concat('four', 'five', 'six', 'seven', 'eight', 'nine')
  .map((words) => words.split(' '));

function readRingUses(setting: Setting | undefined, problems: ProblemList): number {
  if (!setting) return 0;
  const word = wordOf(setting).replace(/ (uses?|times?)$/, '');
  // `wordOf` drops a full stop at either end, and `.5` is not 5.
  const isNumber = /^\+?\d+([.,]0+)?$/.test(word) && !/^\W*[.,]\d/.test(setting.value);
  const uses = isNumber ? Number.parseInt(word, 10) : USE_WORDS.findIndex((words) => words.includes(word));
  if (uses >= 0 && uses <= LIMITS.ringUses) return uses;
  refuse('ring', setting, `a whole number of uses, from 0 to ${LIMITS.ringUses}`, problems);
  return 0;
}

export function readSettings(settings: Settings, defaultMoves: Moves, problems: ProblemList): Omit<Quest, 'areas'> {
  const text = (name: SettingName): string | null => settings[name]?.value || null;
  const flag = (name: SettingName): boolean => {
    const setting = settings[name];
    const word = setting ? wordOf(setting) : 'no';
    const yes = /^(yes|y|true|on|1)$/.test(word);
    if (setting && !yes && !/^(no|n|false|off|0)$/.test(word)) refuse(name, setting, 'yes or no', problems);
    return yes;
  };
  const moves =
    settings.moves && /^(?:(4|four)|8|eight)(?:\.0+|[- ]?(?:ways?|directions))?$/.exec(wordOf(settings.moves));
  if (settings.moves && !moves) refuse('moves', settings.moves, '4 or 8', problems);
  return {
    title: text('title'),
    intro: text('intro'),
    won: text('won'),
    quit: text('quit'),
    moves: moves ? (moves[1] ? 4 : 8) : defaultMoves,
    wait: flag('wait'),
    omens: flag('omens'),
    cheats: flag('cheats'),
    ring: readRingUses(settings.ring, problems),
    seed: text('seed'),
  };
}
