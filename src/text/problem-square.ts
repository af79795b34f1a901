import type { Place } from '../engine/squares.ts';
import { capital, squareName } from './names.ts';

/** A problem's square in words, with its area if there are several. Empty if it has none, or its message names it. */
export function problemSquare(
  { at, message }: { readonly at?: Place; readonly message: string },
  areas: readonly { readonly name: string }[],
): string {
  if (!at || message.includes(squareName(at))) return '';
  return areas.length > 1 ? `${areas[at.area]?.name}, ${squareName(at)}` : capital(squareName(at));
}
