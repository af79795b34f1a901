import { expect, test, vi } from 'vitest';
import {
  dailyCaption,
  dailyName,
  dailyOf,
  shareText,
  streak,
  tellDaily,
  timeToNextDaily,
  today,
  unfinishedYesterday,
} from './daily.ts';
import { openLink } from './links.ts';
import { playDaily } from './open-quest.ts';
import { custom, openTab, solution, useFakeTimers } from './testing.ts';

useFakeTimers('2027-03-01T23:58:00Z');

/** Plays a short quest in the place of a date's daily, on that date. */
async function playAs(tab, date, actions) {
  const now = Date.now();
  vi.setSystemTime(date);
  await tab.starter.play(dailyName(date), async () => custom('@.>'));
  tab.act(actions);
  vi.setSystemTime(now);
}

test('the day changes at midnight UTC', () => {
  expect(today()).toBe('2027-03-01');
  vi.advanceTimersByTime(120_000);
  expect(today()).toBe('2027-03-02');
});

test.each([
  [dailyName('2027-03-01'), { date: '2027-03-01', counts: true }],
  [dailyName('2027-03-01', false), { date: '2027-03-01', counts: false }],
  ['fountain', null],
  ['daily-x', null],
  [null, null],
])('the name %s is that of the daily %j', (name, daily) => expect(dailyOf(name)).toEqual(daily));

test.each([
  ['23:58:00', '2 min'],
  ['23:59:59', '1 min'],
  ['00:00:00', '24 h'],
  ['20:54:30', '3 h 6 min'],
])('at %s UTC the next daily comes in %s', (time, left) => {
  vi.setSystemTime(`2027-03-01T${time}Z`);
  expect(timeToNextDaily()).toBe(left);
});

test('what is said of a daily follows the date', async () => {
  const tab = openTab();
  const told = (counts = true) => tellDaily(tab.device, { date: '2027-03-01', counts });
  expect(told()).toBe('The daily of 2027-03-01: Pits. A win counts toward your streak. The next comes in 2 min.');
  await playAs(tab, '2027-03-01', 'e e');
  expect([told(), dailyCaption(tab.device)]).toEqual([expect.stringContaining('Won. Streak: 1 day.'), 'Won · 1']);
  vi.setSystemTime('2027-03-03T00:02:00Z');
  expect(dailyCaption(tab.device)).toBe('Today');
  expect(told(false)).toBe(
    'The daily of 2027-03-01: Pits. This is practice, outside your streak. Today’s is on the Title.',
  );
});

test.each([
  [[], 0, 'Today'],
  [['2027-02-27'], 0, 'Today'],
  [['2027-02-28'], 1, '1 day'],
  [['2027-02-25', '2027-02-27', '2027-02-28'], 2, '2 days'],
  [['2027-02-27', '2027-02-28', '2027-03-01'], 3, 'Won · 3'],
])('wins on %j are a streak of %i, shown as "%s"', async (dates, days, caption) => {
  const tab = openTab();
  for (const date of dates) await playAs(tab, date, 'e e');
  expect([streak(tab.device), dailyCaption(tab.device)]).toEqual([days, caption]);
});

test.each([
  ['e', '2027-02-28'],
  ['e quit', '2027-02-28'],
  ['e e', null],
])('after "%s" yesterday, the daily left unfinished is %s', async (actions, date) => {
  const tab = openTab();
  await playAs(tab, '2027-02-28', actions);
  expect(unfinishedYesterday(tab.device)).toBe(date);
});

test('a daily outlives midnight, adds to the streak, and once won reopens at its ending', async () => {
  const tab = openTab();
  await playDaily(tab, today());
  const [first, ...rest] = solution(tab).split(' ');
  tab.act(first);
  expect(dailyCaption(tab.device)).toBe('Continue');

  vi.setSystemTime('2027-03-02T00:05:00Z');
  const later = tab.reload();
  await playDaily(later, unfinishedYesterday(later.device));
  expect(later.act(rest.join(' ')).status).toBe('won');
  expect(later.solver.asked).toEqual([]);
  await playDaily(later, today());
  later.act(solution(later));
  expect(streak(later.device)).toBe(2);

  const again = later.reload();
  await playDaily(again, today());
  expect(again.snapshot()).toEqual(later.snapshot());
});

test.each([
  ['caught', (tab) => tab.act('e')],
  ['restarted', (tab) => tab.session.restart(tab.act('wait'))],
])('a player who is %s just before midnight can finish afterwards, and keeps the streak', async (_, stumble) => {
  const tab = openTab();
  await playAs(tab, '2027-02-28', 'e e');
  await tab.starter.play(dailyName(today()), async () => custom('seed: 1\nwait: yes\n>H...W'));
  stumble(tab);
  vi.setSystemTime('2027-03-02T00:02:00Z');
  const later = tab.anotherTab();
  await playDaily(later, unfinishedYesterday(later.device));
  later.session.restart();
  expect([later.act('w').status, streak(later.device)]).toEqual(['won', 2]);
});

test('today’s daily is one game, from a link or from the Title', async () => {
  const tab = openTab();
  await openLink(tab, '?daily=2027-03-01');
  const [first, ...rest] = solution(tab).split(' ');
  tab.act(first);
  const fromTitle = tab.anotherTab();
  await playDaily(fromTitle, today());
  expect(fromTitle.act(rest.join(' ')).status).toBe('won');
  const fromLink = tab.anotherTab();
  await openLink(fromLink, '?daily=2027-03-01');
  expect([fromLink.snapshot(), streak(tab.device)]).toEqual([fromTitle.snapshot(), 1]);
});

test.each(['2027-02-28', '2027-03-02'])('a link to the daily of %s is practice, outside the streak', async (date) => {
  const tab = openTab();
  await playDaily(tab, date);
  expect(dailyOf(tab.session.activeGame.name)).toEqual({ date, counts: false });
  expect([tab.act(solution(tab)).status, streak(tab.device, date)]).toEqual(['won', 0]);
});

test.each([
  [[20, 18, false, 1], '20 turns, par 18.'],
  [[1, null, true, 0], '1 turn (assisted).'],
  [[18, 18, false, 2], '18 turns, par 18. 2 days in a row.'],
])('the result %j is shared as "%s"', (figures, text) => {
  expect(shareText('2027-03-01', ...figures)).toBe(`Ring & Fountain daily 2027-03-01: ${text}`);
});
