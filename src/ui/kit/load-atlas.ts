// Fetches the art a sheet at a time, and puts each in its place. Phaser and the page's small pictures share it.
import { ATLAS_SIZE, SHEET_TOPS } from '../../art/sheet-tops.ts';
import { SHEETS, type Sheet } from '../../art/sheets.ts';
import { h } from './dom.ts';
import { clearBanner, warn } from './notices.ts';

/** Holds the sheets that had arrived when it was made. Unlike a canvas, it cannot be wiped by the browser. */
export type Atlas = ImageBitmap;

const URLS = import.meta.glob<string>('../../../assets/sheets/*.png', { eager: true, import: 'default' });

const fetching = new Map<Sheet, Promise<unknown>>();
const arrived = new Map<Sheet, HTMLImageElement>();
/** Null when a sheet has arrived since it was begun. */
let combined: Promise<Atlas> | null = null;
let fullest: { readonly atlas: Atlas; readonly sheets: ReadonlySet<Sheet> } | null = null;
const retries: (() => void)[] = [];

function fetchSheet(sheet: Sheet): Promise<unknown> {
  const fetched =
    fetching.get(sheet) ??
    new Promise((resolve, reject) => {
      const image = new Image();
      image.onload = (): void => {
        combined = null;
        resolve(arrived.set(sheet, image));
      };
      image.onerror = (): void => {
        fetching.delete(sheet);
        reject(new Error('Could not fetch the art.'));
      };
      image.src = URLS[`../../../assets/sheets/${sheet}.png`] as string;
    });
  fetching.set(sheet, fetched);
  return fetched;
}

async function combine(): Promise<Atlas> {
  const sheets = new Set(arrived.keys());
  const canvas = h('canvas', ATLAS_SIZE);
  // Keeps it off the graphics card, from which it would be read back for the tilemap's texture.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  for (const [sheet, image] of arrived) context?.drawImage(image, 0, SHEET_TOPS[sheet]);
  // Not the canvas itself, nor `transferToImageBitmap`: WebKit would copy the whole of either for every tile drawn.
  const atlas = await createImageBitmap(canvas);
  if (sheets.size > (fullest?.sheets.size ?? 0)) fullest = { atlas, sheets };
  return atlas;
}

/** The atlas, if one with these sheets is ready. */
export function atlasWith(sheets: readonly Sheet[]): Atlas | null {
  return sheets.every((sheet) => fullest?.sheets.has(sheet)) ? (fullest?.atlas ?? null) : null;
}

/** Starts to fetch a sheet that will be asked for soon. */
export function prefetchSheet(sheet: Sheet): void {
  fetchSheet(sheet).catch(() => {});
}

/** Rejects if a sheet cannot be fetched. The next call tries again. */
export async function loadAtlas(sheets: readonly Sheet[] = SHEETS): Promise<Atlas> {
  await Promise.all(sheets.map(fetchSheet));
  combined ??= combine();
  return combined;
}

/** Says that art is missing, with a button that calls `retry`, and that of every other picture that is waiting. */
export function offerRetry(retry: () => void): void {
  retries.push(retry);
  const run = (): void => {
    clearBanner();
    for (const each of retries.splice(0)) each();
  };
  warn('Some of the game’s pictures did not load. Check the connection.', { label: 'Try again', run });
}
