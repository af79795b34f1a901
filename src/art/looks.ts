import type { Area, Look } from '../engine/quest.ts';

/** Narrower than this, there is no room for the land to turn from the Shire to Mordor. */
const MIN_MIDDLE_EARTH_COLUMNS = 16;

/** The area's own look, or else the one that suits its pieces. */
export function lookOf({ look, rows }: Area): Look {
  if (look) return look;
  const pieces = rows.join('');
  const has = (chars: string): boolean => [...chars].some((char) => pieces.includes(char));
  if (has('D')) return (rows[0]?.length ?? 0) < MIN_MIDDLE_EARTH_COLUMNS ? 'mordor' : 'middle-earth';
  if (has('b')) return has('H') ? 'shire' : 'town';
  if (has('#') && !has('Tu')) return has('M') ? 'mines' : 'dungeon';
  return has('MN') ? 'moor' : 'shire';
}

/** A Nazgûl or a Black Rider brings dusk to the Shire and the moor. */
export function isDusk(area: Area): boolean {
  return ['shire', 'moor'].includes(lookOf(area)) && area.rows.some((row) => /[NR]/.test(row));
}
