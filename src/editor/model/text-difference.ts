/** Comparing this many characters at once is far quicker than comparing each. */
const CHUNK = 1024;

/** Keep `head` characters at a text's start and `tail` at its end, and put `middle` between them. */
export interface TextDifference {
  readonly head: number;
  readonly tail: number;
  readonly middle: string;
}

/** How many characters match, up to `limit`. `matches` compares those from one count to another. */
function matchingLength(limit: number, matches: (from: number, to: number) => boolean): number {
  let length = 0;
  for (const step of [CHUNK, 1]) while (length + step <= limit && matches(length, length + step)) length += step;
  return length;
}

/** The smallest single replacement that turns one text into another. */
export function differenceBetween(old: string, text: string): TextDifference {
  const shorter = Math.min(old.length, text.length);
  const fromEnd = (each: string, from: number, to: number): string => each.slice(each.length - to, each.length - from);
  const head = matchingLength(shorter, (from, to) => old.slice(from, to) === text.slice(from, to));
  const tail = matchingLength(shorter - head, (from, to) => fromEnd(old, from, to) === fromEnd(text, from, to));
  return { head, tail, middle: text.slice(head, text.length - tail) };
}
