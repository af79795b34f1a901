// Tells a pack from a single quest. It is apart from the pack's reader, which the page loads on demand.
import { readLines } from './lines.ts';
import { readQuest } from './read.ts';

export interface PackHeading {
  /** Its line in the file, counted from 1. */
  readonly number: number;
  /** The pack's name, with any empty cells of a spreadsheet's row. */
  readonly value: string;
  readonly isQuoted: boolean;
}

/** `pack` and its name in two cells of a spreadsheet, or `pack:` with no name. */
const LOOSE_HEADING = /^pack(?::$|"?[,;\t]+"?(.*))/i;

/** The `pack:` line, if that is the text's first setting. */
export function packHeadingOf(text: string): PackHeading | null {
  if (!/pack/i.test(text)) return null;
  for (const { kind, name, number, value, isQuoted, raw } of readLines(text)) {
    if (kind === 'setting') return name.toLowerCase() === 'pack' ? { number, value, isQuoted } : null;
    const loose = LOOSE_HEADING.exec(raw.trim().replace(/^"/, ''));
    if (!loose) continue;
    // Such a line is also a caption, so a text that is a whole quest stays that quest.
    if (readQuest(text).quest) return null;
    return { number, value: (loose[1] ?? '').replace(/"[,;\t"]{0,999}$/, ''), isQuoted: false };
  }
  return null;
}

export function isPack(text: string): boolean {
  return packHeadingOf(text) !== null;
}
