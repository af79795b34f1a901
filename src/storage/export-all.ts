// Everything stored, as one file. Items are copied as the text that was stored, so damaged and newer ones are kept too.
import { formatItem } from './item-format.ts';
import type { LocalStore } from './local-store.ts';

export const FORMAT = 'ring-and-fountain';

export function exportAll(store: LocalStore): string {
  return formatItem({ format: FORMAT, items: Object.fromEntries(store.entries()) });
}
