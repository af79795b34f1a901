import type { LocalStore } from '../storage/local-store.ts';
import { bestTurns, resultOf } from '../storage/results.ts';
import { hasUnfinishedGame } from '../storage/saves.ts';
import { count } from '../text/names.ts';

const DAY_MS = 86_400_000;

/** The UTC date, so that one instant gives one quest everywhere. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

function dayBefore(date: string): string {
  return new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);
}

/** Each date has a save and a result of its own, so a game in progress outlives midnight. */
export function dailyName(date: string): string {
  return `daily-${date}`;
}

/** Null if the name is not that of a daily. */
export function dailyDateOf(name: string | null): string | null {
  return /^daily-(\d{4}-\d\d-\d\d)$/.exec(name ?? '')?.[1] ?? null;
}

export function wonDaily(store: LocalStore, date: string): boolean {
  return bestTurns(resultOf(store, dailyName(date))) !== null;
}

/** Days won in a row. A daily that is still open today does not break the streak. */
export function streak(store: LocalStore, date: string = today()): number {
  let days = 0;
  for (let day = wonDaily(store, date) ? date : dayBefore(date); wonDaily(store, day); day = dayBefore(day)) days++;
  return days;
}

/** Yesterday's date, if its daily was begun and is neither won nor given up. */
export function unfinishedYesterday(store: LocalStore): string | null {
  const date = dayBefore(today());
  return hasUnfinishedGame(store, dailyName(date)) && !wonDaily(store, date) ? date : null;
}

/** The small print on the Title's Daily button. */
export function dailyCaption(store: LocalStore): string {
  const days = streak(store);
  if (wonDaily(store, today())) return `Won · ${days}`;
  if (hasUnfinishedGame(store, dailyName(today()))) return 'Continue';
  return days > 0 ? count(days, 'day') : 'Today';
}

/** A result that gives nothing of the solution away. */
export function shareText(date: string, turns: number, par: number | null, assisted: boolean, days: number): string {
  const score = `${count(turns, 'turn')}${par === null ? '' : `, par ${par}`}${assisted ? ' (assisted)' : ''}`;
  return `Ring & Fountain daily ${date}: ${score}.${days > 1 ? ` ${days} days in a row.` : ''}`;
}
