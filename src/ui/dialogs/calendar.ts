// A month of dailies, with their stars. Any day up to today can be played.
import type { App } from '../../session/app.ts';
import { addMonths, type CalendarDay, daysOf, findPar } from '../../session/calendar.ts';
import { streak, timeToNextDaily, today } from '../../session/daily.ts';
import { playDaily } from '../../session/open-quest.ts';
import { count } from '../../text/names.ts';
import { everyMinute } from '../browser/clock.ts';
import { openDialog } from '../kit/dialog.ts';
import { button, fill, h, setText } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';
import { runOrWarn } from '../kit/notices.ts';
import { stars } from '../kit/stars.ts';
import '../styles/calendar.css';

/** A Monday, for naming the days of the week. */
const MONDAY = Date.UTC(2024, 0, 1);
const DAY_MS = 86_400_000;

function spell(date: string | number, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString('en-GB', { ...options, timeZone: 'UTC' });
}

function describe({ date, theme, when, stars: earned, inStreak }: CalendarDay): string {
  const day = spell(date, { weekday: 'long', day: 'numeric', month: 'long' });
  const result = earned === null ? 'won' : earned > 0 && `${earned} of 3 stars`;
  return [day, when === 'today' && 'today', theme, result, inStreak && 'in your streak'].filter(Boolean).join(', ');
}

export function showCalendar(app: App): void {
  const { device } = app.stores;
  const heading = h('h3', { 'aria-live': 'polite' });
  const grid = h('div', { class: 'calendar-days' });
  const caption = h('p', { class: 'calendar-caption', 'aria-hidden': 'true' });
  const note = h('p', { class: 'small-print' });
  let month = today().slice(0, 7);
  let finding = new AbortController();

  const dayButton = (day: CalendarDay): HTMLElement => {
    const label = [h('b', {}, `${Number(day.date.slice(8))}`), day.stars !== 0 && stars(day.stars ?? 1)];
    const element = button(label, () => runOrWarn(playDaily(app, day.date, 'device')), {
      class: day.when === 'today' ? 'primary' : day.inStreak && 'in-streak',
      style: `grid-column:${day.weekday + 1}`,
      disabled: day.when === 'future',
      autofocus: day.when === 'today',
      'aria-label': describe(day),
      'data-date': day.date,
    });
    for (const type of ['focus', 'pointerenter']) element.addEventListener(type, () => setText(caption, describe(day)));
    return element;
  };
  const draw = (): void => {
    const focused = grid.querySelector<HTMLElement>(':focus')?.dataset.date;
    const weekdays = Array.from({ length: 7 }, (_, day) =>
      h('span', { 'aria-hidden': 'true' }, spell(MONDAY + day * DAY_MS, { weekday: 'short' })),
    );
    fill(grid, ...weekdays, ...daysOf(device, month).map(dayButton));
    grid.querySelector<HTMLElement>(`[data-date="${focused}"]`)?.focus();
    setText(heading, spell(`${month}-01`, { month: 'long', year: 'numeric' }));
    later.setAttribute('aria-disabled', String(month >= today().slice(0, 7)));
  };
  const showNote = (): void =>
    setText(
      note,
      `Streak: ${count(streak(device), 'day')}. The next daily comes in ${timeToNextDaily()}. A past day earns stars, outside your streak.`,
    );
  const findPars = async (signal: AbortSignal): Promise<void> => {
    for (const { date } of daysOf(device, month).filter((day) => day.stars === null)) {
      await findPar(app, date, signal);
      draw();
    }
  };
  const turn = (months: number): void => {
    if (addMonths(month, months) > today().slice(0, 7)) return;
    month = addMonths(month, months);
    finding.abort();
    finding = new AbortController();
    draw();
    runOrWarn(findPars(finding.signal));
  };
  const earlier = button(icon('north', 3), () => turn(-1), { class: 'square', 'aria-label': 'Earlier month' });
  const later = button(icon('north', 1), () => turn(1), { class: 'square', 'aria-label': 'Later month' });
  turn(0);
  showNote();
  const { closed } = openDialog(
    'Dailies',
    [h('div', { class: 'calendar-month' }, earlier, heading, later), grid, caption, note],
    'calendar',
  );
  closed.addEventListener('abort', () => finding.abort());
  let shownDay = today();
  everyMinute(() => {
    showNote();
    if (shownDay !== today()) draw();
    shownDay = today();
  }, closed);
}
