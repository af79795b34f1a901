// Where each part of a quest lies in its file. It is given for broken files too, so that they can be edited in place.
import type { Area } from '../engine/quest.ts';
import type { Place } from '../engine/squares.ts';
import type { Legend } from './legend.ts';

export const SETTINGS = [
  'title',
  'intro',
  'won',
  'quit',
  'moves',
  'wait',
  'omens',
  'cheats',
  'ring',
  'seed',
  'passages',
  'look',
] as const;
export type SettingName = (typeof SETTINGS)[number];

export interface MapLayout {
  /**
   * Rectangular, with ground as `.` and one character a square. An unknown character is kept, or is U+FFFD where it
   * could not be shown. Empty for a map that is missing or past the limits.
   */
  readonly rows: readonly string[];
  /** The file's line for each row. */
  readonly rowLines: readonly number[];
  /** The file's column for each square, row by row. Ground that was added to a short row has none. */
  readonly columns: readonly (readonly number[])[];
  /** Row by row, what was written in each square that holds several characters. */
  readonly words: readonly (readonly (string | undefined)[])[];
  /** The comma, semicolon, tab or bar between squares. */
  readonly delimiter: string | null;
}

export interface AreaLayout extends Area, MapLayout {
  /** The line of `[Name]`; null for a bare grid. */
  readonly headerLine: number | null;
  readonly lookLine: number | null;
}

export interface LegendLayout {
  readonly pieces: Legend;
  /** For each line of the file that sets the legend, its comment, which may be empty. */
  readonly comments: ReadonlyMap<number, string>;
}

export interface Layout {
  /** The maps' `rows` have it applied already. */
  readonly legend?: LegendLayout;
  readonly areas: readonly AreaLayout[];
  /** Whether a map was saved from a spreadsheet, so that the settings beside it are read as cells. */
  readonly isSpreadsheet?: boolean;
  /** Each setting found, right or wrong, as it was typed. A line of words above the map counts as `title`. */
  readonly settings: Partial<Record<SettingName, { readonly line: number; readonly value: string }>>;
}

/** Where a square was written. */
export function locate(
  areas: readonly MapLayout[],
  at: Place,
): { line: number | null; column: number | null; at: Place } {
  const area = areas[at.area];
  return { line: area?.rowLines[at.row - 1] ?? null, column: area?.columns[at.row - 1]?.[at.col - 1] ?? null, at };
}
