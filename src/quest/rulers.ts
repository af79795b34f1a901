// Recognises the lines of numbers that may stand around a map: its size, and rulers.
import type { Line } from './lines.ts';

/** The two numbers of a size line, which may give the width first or the height. */
export function sizeIn({ kind, text }: Line): number[] {
  const numbers = kind === 'numbers' ? (text.slice(0, 80).match(/\d+/g) ?? []) : [];
  // Two numbers may also be a ruler: of two columns, or of the tens.
  const couldBeRuler = /^0|^1,[12]$|^\d{4}/.test(`${numbers}`) || /\d\s{3,}\d/.test(text.slice(0, 80));
  return numbers.length === 2 && !couldBeRuler ? numbers.map(Number) : [];
}

/** Whether the line numbers every column. Fewer than three numbers could be a size, unless the rows are numbered too. */
export function isRuler(line: Line, numbered: boolean): boolean {
  const start = numbered ? /^0?1($|2)/ : /^0?123/;
  return line.kind === 'numbers' && sizeIn(line).length === 0 && start.test(line.text.replace(/\D/g, ''));
}

/** Whether the line counts up along a map of this width, in numbers or in letters. */
export function countsColumns({ kind, text }: Line, width: number): boolean {
  if (kind !== 'numbers') return false;
  const numbers = text.match(/\d+/g)?.map(Number);
  if (!numbers) return /^\W*a\W+b/i.test(text) || (/^\s*abc\w*\s*$/i.test(text) && text.trim().length >= width);
  const digits = text.match(/\d/g)?.map(Number) ?? [];
  const countsUp = (list: readonly number[], base: number): boolean =>
    list.length >= Math.min(3, width) && list.every((each, n) => each === ((list[0] as number) + n) % base);
  return countsUp(numbers, Number.POSITIVE_INFINITY) || countsUp(digits, 10) || /^0?123/.test(digits.join(''));
}

/** Whether the line numbers only every fifth or tenth column. `span` is how many columns its numbers reach across. */
export function countsInFives({ kind, text }: Line, span: number): boolean {
  const [first = 0, ...later] = kind === 'numbers' ? (text.match(/\d+/g)?.map(Number) ?? []) : [];
  const last = later.at(-1) ?? 0;
  const spare = span - (last - first + 1);
  return last > first && later.every((each) => each % 5 === 0) && spare >= 0 && spare < `${last}`.length;
}
