// The dailies of a month, with what the player has won in them. Loaded on demand.
import { dailyTheme } from '../generator/daily-theme.ts';
import { starLimits } from '../quest/stars.ts';
import type { LocalStore } from '../storage/local-store.ts';
import { bestTurns, notePar, type Result, resultOf, starsOf } from '../storage/results.ts';
import type { App } from './app.ts';
import { dailyName, today, wonDaily } from './daily.ts';

export interface CalendarDay {
  readonly date: string;
  /** From 0 for Monday. */
  readonly weekday: number;
  readonly theme: string | null;
  readonly when: 'past' | 'today' | 'future';
  /** Null for a win whose par has yet to be worked out. */
  readonly stars: number | null;
  /** Whether it was won in time to count toward a streak. */
  readonly inStreak: boolean;
}

/** The month, as YYYY-MM, that lies some months on from another. */
export function addMonths(month: string, months: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 7);
}

const namesOf = (date: string): string[] => [dailyName(date), dailyName(date, false)];

function starsOn(store: LocalStore, date: string): number | null {
  const wins = namesOf(date)
    .map((name) => resultOf(store, name))
    .filter((result) => bestTurns(result) !== null);
  const par = wins.find((win) => win.par !== undefined)?.par;
  if (par === undefined) return wins.length > 0 ? null : 0;
  return Math.max(...wins.map((win: Result) => starsOf(win, starLimits(par))));
}

export function daysOf(store: LocalStore, month: string): CalendarDay[] {
  const days: CalendarDay[] = [];
  for (const day = new Date(`${month}-01`); day.toISOString().startsWith(month); day.setUTCDate(day.getUTCDate() + 1)) {
    const date = day.toISOString().slice(0, 10);
    days.push({
      date,
      weekday: (day.getUTCDay() + 6) % 7,
      theme: dailyTheme(date),
      when: date === today() ? 'today' : date < today() ? 'past' : 'future',
      stars: starsOn(store, date),
      inStreak: wonDaily(store, date),
    });
  }
  return days;
}

/** Makes a day's quest again for its par, which is then kept with its results. */
export async function findPar({ solver, stores }: App, date: string, signal: AbortSignal): Promise<void> {
  const { par } = await solver.ask('daily', date, { signal });
  for (const name of namesOf(date)) notePar(stores.device, name, par);
}
