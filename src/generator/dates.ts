const DAY_MS = 86_400_000;
/** Days from 1 January of the year 1 to 1 January 1970, where `Date` counts from. */
const DAYS_BEFORE_1970 = 719_162;

/** Days since Monday 1 January of the year 1, or null if the text is no date. */
export function dayNumber(text: string): number | null {
  if (!/^\d{4}-\d{2}-\d{2}$/.test(text)) return null;
  const [year, month, day] = text.split('-').map(Number) as [number, number, number];
  // biome-ignore lint/style/noRestrictedGlobals: this reads no clock
  const date = new Date(0);
  // `Date.UTC` would take the years 1 to 99 for 1901 to 1999.
  date.setUTCFullYear(year, month - 1, day);
  // A day or month that does not exist rolls over to another date.
  if (year < 1 || !date.toISOString().startsWith(text)) return null;
  return date.getTime() / DAY_MS + DAYS_BEFORE_1970;
}

/** Whether the text is a day of the calendar, written YYYY-MM-DD. */
export function isDate(text: string): boolean {
  return dayNumber(text) !== null;
}
