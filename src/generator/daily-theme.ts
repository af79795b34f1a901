// What the page may say of a daily without loading the generator.
import { dayNumber } from './dates.ts';

/** The first date whose daily comes from series 2. Earlier dates keep their quests. */
export const SERIES_2_FROM = '2026-12-26';

/** From Monday. */
export const THEMES = ['Pits', 'The Ring', 'Boulders', 'Black Riders', 'Gates', 'Gollum', 'Lock and Key'] as const;
export type Theme = (typeof THEMES)[number];

/** The theme of a date's weekday. Null before `SERIES_2_FROM`, and for a text that is no date. */
export function dailyTheme(date: string): Theme | null {
  const day = dayNumber(date);
  return day === null || date < SERIES_2_FROM ? null : (THEMES[day % THEMES.length] as Theme);
}
