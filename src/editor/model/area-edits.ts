// What the area dialogs do to the quest. Each change is one step to undo.
import { type Grid, sizeOf } from '../../engine/grid.ts';
import { LIMITS, type Look } from '../../engine/quest.ts';
import type { Square } from '../../engine/squares.ts';
import type { AreaLayout } from '../../quest/layout.ts';
import { emptyMap, piecesLost, resize } from './map-edits.ts';
import { linkedMapsOf, withPassages } from './passages.ts';
import type { QuestDocument } from './quest-document.ts';
import { withResizedMap } from './resize-edits.ts';
import { namePieces } from './selection-words.ts';
import { isOverLimit, withAreaName, withLook, withNewArea, withoutArea } from './text-edits.ts';

const DEFAULT_SIZE = { rows: 9, cols: 11 };

/** The fields of an area's form. */
export interface AreaSettings {
  readonly name: string;
  readonly look: Look | null;
  readonly rows: number;
  readonly cols: number;
}

/** Where an area gains or loses squares. `start` is the top or the left. */
export type Side = 'start' | 'end' | 'both';
export interface Sides {
  readonly rows: Side;
  readonly cols: Side;
}
const FAR_SIDES: Sides = { rows: 'end', cols: 'end' };

/** How far resizing moves the old squares down and right. */
function shiftOf(map: Grid, { rows, cols }: AreaSettings, sides: Sides): Square {
  const old = sizeOf(map);
  const atStart = (growth: number, side: Side): number =>
    ({ start: growth, end: 0, both: Math.trunc(growth / 2) })[side];
  return { row: atStart(rows - old.rows, sides.rows), col: atStart(cols - old.cols, sides.cols) };
}

function sizeOrDefault(map: Grid = []): { rows: number; cols: number } {
  return map.length > 0 ? sizeOf(map) : DEFAULT_SIZE;
}

export function settingsOf({ name, look, rows }: AreaLayout): AreaSettings {
  return { name, look, ...sizeOrDefault(rows) };
}

/** A name that is not in use, with the look and size of the selected area. */
export function suggestNewArea(doc: QuestDocument): AreaSettings {
  const { areas } = doc.parsed.layout;
  let number = areas.length + 1;
  while (areas.some(({ name }) => name === `Area ${number}`)) number++;
  const { rows, look = null } = doc.areaLayout ?? {};
  return { name: `Area ${number}`, look, ...sizeOrDefault(rows) };
}

function errorIn({ name, rows, cols }: AreaSettings): string | undefined {
  if (!name) return 'Give the area a name.';
  if ([rows, cols].every((side) => Number.isInteger(side) && side >= 1 && side <= LIMITS.side)) return undefined;
  return `An area has from 1 to ${LIMITS.side} rows, and from 1 to ${LIMITS.side} columns.`;
}

/** Adds an area and selects it, or returns a sentence that says why not. */
export function addArea(doc: QuestDocument, settings: AreaSettings): string | undefined {
  const error = errorIn(settings);
  if (error) return error;
  const area = doc.parsed.layout.areas.length;
  const added = withNewArea(doc.parsed, settings.name, emptyMap(settings.rows, settings.cols));
  doc.edit(withLook(added, area, settings.look));
  doc.selectArea(area);
  return undefined;
}

/** Changes the selected area, or returns a sentence that says why not. */
export function changeArea(doc: QuestDocument, settings: AreaSettings, sides: Sides = FAR_SIDES): string | undefined {
  const error = errorIn(settings);
  if (error) return error;
  const { area } = doc;
  let { parsed } = doc;
  if (isOverLimit(parsed, area)) return 'This area is over the limit. Cut it down in the text first.';
  const { name, look, rows: map } = doc.areaLayout as AreaLayout;
  const { rows, cols } = sizeOf(map);
  if (settings.rows !== rows || settings.cols !== cols) {
    const shift = shiftOf(map, settings, sides);
    const passages = linkedMapsOf(parsed).passages.map((each) =>
      each.area === area ? { ...each, row: each.row + shift.row, col: each.col + shift.col } : each,
    );
    const resized = withResizedMap(parsed, area, resize(map, settings.rows, settings.cols, shift));
    parsed = withPassages(parsed, resized, passages);
  }
  if (settings.name !== name) parsed = withAreaName(parsed, area, settings.name);
  if (settings.look !== look) parsed = withLook(parsed, area, settings.look);
  doc.edit(parsed);
  return undefined;
}

/** The pieces that these settings would cut off the selected area, as a phrase. Empty if there are none. */
export function piecesCutOff(doc: QuestDocument, settings: AreaSettings, sides: Sides = FAR_SIDES): string {
  if (errorIn(settings)) return '';
  const map = doc.areaLayout?.rows ?? [];
  const shift = shiftOf(map, settings, sides);
  return namePieces(piecesLost(map, resize(map, settings.rows, settings.cols, shift), shift));
}

export function removeArea(doc: QuestDocument): void {
  const { parsed, area } = doc;
  const kept = linkedMapsOf(parsed).passages.filter((each) => each.area !== area);
  const passages = kept.map((each) => (each.area > area ? { ...each, area: each.area - 1 } : each));
  doc.edit(withPassages(parsed, withoutArea(parsed, area), passages));
}
