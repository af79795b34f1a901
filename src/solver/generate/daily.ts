import { compose, type Generated, type Grade } from './compose.ts';
import { type Difficulty, GRADES } from './generate.ts';

export interface Daily extends Generated {
  readonly difficulty: Difficulty;
}

/** From Monday. The ranges of par do not overlap, so each day of a week is longer than the one before. */
const WEEK: readonly (Pick<Grade, 'par' | 'detour'> & { readonly difficulty: Difficulty })[] = [
  { difficulty: 'easy', par: [8, 10], detour: 2 },
  { difficulty: 'easy', par: [11, 13], detour: 3 },
  { difficulty: 'normal', par: [14, 15], detour: 5 },
  { difficulty: 'normal', par: [16, 17], detour: 6 },
  { difficulty: 'normal', par: [18, 19], detour: 8 },
  { difficulty: 'hard', par: [20, 23], detour: 10 },
  { difficulty: 'hard', par: [24, 36], detour: 12 },
];

function monthLengths(year: number): number[] {
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
}

/** Days since Monday 1 January of the year 1, or null if the text is no date. */
function dayNumber(text: string): number | null {
  if (!/^\d{4}-\d{2}-\d{2}$/.test(text)) return null;
  const [year, month, day] = text.split('-').map(Number) as [number, number, number];
  const lengths = monthLengths(year);
  if (year < 1 || day < 1 || day > (lengths[month - 1] ?? 0)) return null;
  const past = year - 1;
  const leapDays = Math.floor(past / 4) - Math.floor(past / 100) + Math.floor(past / 400);
  return lengths.slice(0, month - 1).reduce((sum, length) => sum + length, past * 365 + leapDays + day - 1);
}

/** Whether the text is a day of the calendar, written YYYY-MM-DD. */
export function isDate(text: string): boolean {
  return dayNumber(text) !== null;
}

/** The quest of a UTC date, the same on every machine and in every release. Throws unless `isDate(date)`. */
export function daily(date: string): Daily {
  const day = dayNumber(date);
  const today = day === null ? undefined : WEEK[day % WEEK.length];
  if (!today) throw new RangeError('The daily quest needs a real date, written YYYY-MM-DD.');
  const { difficulty, par, detour } = today;
  return { ...compose(`daily-${date}`, { ...GRADES[difficulty], par, detour }), difficulty };
}
