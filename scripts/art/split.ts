import { SHEETS, type Sheet, sheetOf } from '../../src/art/sheets.ts';
import { blank, draw, type Picture } from './picture.ts';

/** A tile or a frame in its place in the atlas. Frames that look the same share one. */
export interface Placed {
  readonly names: string[];
  readonly picture: Picture;
  readonly x: number;
  readonly y: number;
}

/** A band of the atlas, clear but for its own pictures. */
export interface SheetPicture {
  readonly sheet: Sheet;
  readonly top: number;
  readonly picture: Picture;
}

export const sheetPath = (sheet: Sheet): string => `assets/sheets/${sheet}.png`;

/** The common tiles come last and the common frames first, so that each sheet's pictures lie together. */
export function bySheet<T>(entries: [string, T][], common: 'first' | 'last'): [string, T][] {
  const rank = ([name]: [string, T]): number => SHEETS.indexOf(sheetOf(name)) * (common === 'first' ? 1 : -1);
  return entries.toSorted((a, b) => rank(a) - rank(b));
}

function sheetOfAll(names: readonly string[]): Sheet {
  const [sheet, other] = new Set(names.map(sheetOf));
  return sheet && !other ? sheet : 'common';
}

export function splitAtlas(width: number, placed: readonly Placed[]): SheetPicture[] {
  return SHEETS.map((sheet) => {
    const own = placed.filter(({ names }) => sheetOfAll(names) === sheet);
    const top = Math.min(...own.map(({ y }) => y));
    const picture = blank(width, Math.max(...own.map((each) => each.y + each.picture.height)) - top);
    for (const each of own) draw(picture, each.picture, each.x, each.y - top);
    return { sheet, top, picture };
  });
}
