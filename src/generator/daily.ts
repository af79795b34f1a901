import { buildQuest, type Generated, type Requirements } from './build-quest.ts';
import { dailyTheme } from './daily-theme.ts';
import { dayNumber } from './dates.ts';
import { type Difficulty, REQUIREMENTS } from './generate.ts';
import { buildQuest as buildSeries2Quest } from './series-2/build-quest.ts';
import { RECIPES } from './series-2/recipes.ts';
import { SUITS_THEME } from './series-2/themes.ts';

export interface Daily extends Generated {
  readonly difficulty: Difficulty;
}

/** From Monday. The ranges of par do not overlap, so each day of a week is longer than the one before. */
const WEEK: readonly (Pick<Requirements, 'par' | 'detour'> & { readonly difficulty: Difficulty })[] = [
  { difficulty: 'easy', par: [8, 10], detour: 2 },
  { difficulty: 'easy', par: [11, 13], detour: 3 },
  { difficulty: 'normal', par: [14, 15], detour: 5 },
  { difficulty: 'normal', par: [16, 17], detour: 6 },
  { difficulty: 'normal', par: [18, 19], detour: 8 },
  { difficulty: 'hard', par: [20, 23], detour: 10 },
  { difficulty: 'hard', par: [24, 36], detour: 12 },
];

function weekdayOf(date: string): (typeof WEEK)[number] {
  const day = dayNumber(date);
  const weekday = day === null ? undefined : WEEK[day % WEEK.length];
  if (!weekday) throw new RangeError('The daily quest needs a real date, written YYYY-MM-DD.');
  return weekday;
}

/** What series 1 makes of a date. It is the daily only before `SERIES_2_FROM`. */
export function series1Daily(date: string): Daily {
  const { difficulty, par, detour } = weekdayOf(date);
  return { ...buildQuest(`daily-${date}`, { ...REQUIREMENTS[difficulty], par, detour }), difficulty };
}

/** The quest of a UTC date, the same on every machine and in every release. Throws unless `isDate(date)`. */
export function daily(date: string): Daily {
  const theme = dailyTheme(date);
  if (!theme) return series1Daily(date);
  const { difficulty, par, detour } = weekdayOf(date);
  const recipes = RECIPES[difficulty].filter(SUITS_THEME[theme]);
  return { ...buildSeries2Quest(`daily-${date}`, { recipes, par, detour }), difficulty };
}
