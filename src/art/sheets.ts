// The site serves the atlas as several sheets, so that a quest fetches only the art that it can show.
import type { Grid } from '../engine/grid.ts';
import type { Look, Quest } from '../engine/quest.ts';
import { isCave } from './landmarks.ts';
import { lookOf } from './looks.ts';
import { CAVE_BANDS, SOIL_BANDS } from './regions.ts';

/** Each sheet's tile sets and frames, by their names. Whatever matches none is on the sheet `common`. */
const CONTENTS = {
  'shire-buildings': /^(wall-hedge|house-hole)\b/,
  town: /^\w+-(town|cobble)\b/,
  moor: /^\w+-(sedge|heath|firs?|marsh|still|reed)\b/,
  'moor-buildings': /^(wall-ruin|house-croft)\b/,
  mordor: /^\w+-(ash|cinder|black|dead|lava|thorn|crags)\b/,
  'mordor-buildings': /^(wall-iron|house-fort)\b/,
  underground: /^(?!dot-)\w+-(slab|flag|hall|brick|vault|cave|deep|stone|rock)\b/,
  sky: /^(volcano|range|fume|moon|star|cloud|wood)\b/,
};

export type Sheet = 'common' | keyof typeof CONTENTS;
export const SHEETS = ['common', ...Object.keys(CONTENTS)] as readonly Sheet[];

/** The Title's village lies in the Shire, and on a wide screen reaches the moor. */
export const TITLE_SHEETS: readonly Sheet[] = ['common', 'shire-buildings', 'moor', 'moor-buildings', 'mordor', 'sky'];

export function sheetOf(name: string): Sheet {
  return SHEETS.find((sheet) => sheet !== 'common' && CONTENTS[sheet].test(name)) ?? 'common';
}

/** The sheets that show a map in a look, however a game changes the map. */
export function sheetsFor(rows: Grid, look: Look | 'ascii'): Sheet[] {
  if (look === 'ascii') return ['common'];
  const has = (char: string): boolean => rows.some((row) => row.includes(char));
  const unused = [!has('#') && 'wall', !has('b') && 'house'];
  const names = (isCave(rows, look) ? CAVE_BANDS : SOIL_BANDS[look]).flatMap(([soil, region]) =>
    Object.entries({ soil, ...region }).flatMap(([role, style]) => (unused.includes(role) ? [] : `${role}-${style}`)),
  );
  return [...new Set<Sheet>(['common', ...names.map(sheetOf)])];
}

export function sheetsOfQuest({ areas }: Quest): Sheet[] {
  return [...new Set(areas.flatMap((area) => sheetsFor(area.rows, lookOf(area))))];
}
