import { dailyTheme } from '../generator/daily-theme.ts';
import type { LocalStore } from '../storage/local-store.ts';
import { bestTurns, resultOf } from '../storage/results.ts';
import { SaveSlot } from '../storage/saves.ts';
import { count } from '../text/names.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const PRACTICE = '-practice';

/** The UTC date, so that one instant gives one quest everywhere. It can change between any two calls. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

function dayBefore(date: string): string {
  return new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);
}

/** Such as "1 Mar". Not from `Intl`, whose first call loads locale data and holds up the Title. */
export function shortDate(date: string): string {
  return new Date(date).toUTCString().slice(5, 11).replace(/^0/, '');
}

/** Such as "3 h 5 min". */
export function timeToNextDaily(): string {
  const minutes = Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / MINUTE_MS);
  return [minutes >= 60 && `${Math.floor(minutes / 60)} h`, minutes % 60 > 0 && `${minutes % 60} min`]
    .filter(Boolean)
    .join(' ');
}

/** Each date has a save and a result of its own, so a game in progress outlives midnight. */
export function dailyName(date: string, counts = true): string {
  return `daily-${date}${counts ? '' : PRACTICE}`;
}

export interface Daily {
  readonly date: string;
  /** Whether a win adds to the streak, as it does if the game was begun on its own day and is won by the next. */
  readonly counts: boolean;
}

/** Null if the name is not that of a daily. */
export function dailyOf(name: string | null): Daily | null {
  const date = /^daily-(\d{4}-\d\d-\d\d)/.exec(name ?? '')?.[1];
  return date ? { date, counts: name === dailyName(date) && date >= dayBefore(today()) } : null;
}

export function wonDaily(store: LocalStore, date: string): boolean {
  return bestTurns(resultOf(store, dailyName(date))) !== null;
}

/** Whether a date's daily was opened on that date. */
export function beganDaily(store: LocalStore, date: string): boolean {
  return SaveSlot.for(store, dailyName(date)).standing !== null;
}

/** Days won in a row. A daily that is still open today does not break the streak. */
export function streak(store: LocalStore, date: string = today()): number {
  let days = 0;
  for (let day = wonDaily(store, date) ? date : dayBefore(date); wonDaily(store, day); day = dayBefore(day)) days++;
  return days;
}

/** Yesterday's date, if its daily was begun and is not yet won. */
export function unfinishedYesterday(store: LocalStore): string | null {
  const date = dayBefore(today());
  return beganDaily(store, date) && !wonDaily(store, date) ? date : null;
}

/** The small print on the Title's Daily button. */
export function dailyCaption(store: LocalStore): string {
  const days = streak(store);
  if (wonDaily(store, today())) return `Won · ${days}`;
  const turn = SaveSlot.for(store, dailyName(today())).standing?.turn;
  if (turn || unfinishedYesterday(store)) return 'Continue';
  return days > 0 ? count(days, 'day') : 'Today';
}

/** Which daily this is, whether it counts, and when there is another. */
export function tellDaily(store: LocalStore, { date, counts }: Daily): string {
  const theme = dailyTheme(date);
  const worth = wonDaily(store, date)
    ? `Won. Streak: ${count(streak(store), 'day')}`
    : 'A win counts toward your streak';
  const next = date === today() ? `The next comes in ${timeToNextDaily()}` : 'Today’s is on the Title';
  return `The daily of ${date}${theme ? `: ${theme}` : ''}. ${counts ? worth : 'This is practice, outside your streak'}. ${next}.`;
}

/** A result that gives nothing of the solution away. */
export function shareText(date: string, turns: number, par: number | null, assisted: boolean, days: number): string {
  const score = `${count(turns, 'turn')}${par === null ? '' : `, par ${par}`}${assisted ? ' (assisted)' : ''}`;
  return `Ring & Fountain daily ${date}: ${score}.${days > 1 ? ` ${days} days in a row.` : ''}`;
}
