function monthLengths(year: number): number[] {
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
}

/** Days since Monday 1 January of the year 1, or null if the text is no date. */
export function dayNumber(text: string): number | null {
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
