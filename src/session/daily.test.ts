import { expect, test, vi } from 'vitest';
import { dailyCaption, dailyDateOf, dailyName, shareText, streak, today, unfinishedYesterday } from './daily.ts';
import { playDaily, playLinkedDaily } from './open-quest.ts';
import { custom, noProgress, openTab, solution, useFakeTimers } from './testing.ts';

useFakeTimers('2027-03-01T23:58:00Z');

/** Plays a short quest in the place of a date's daily. */
async function playAs(tab, date, actions) {
  await tab.starter.play(dailyName(date), async () => custom('@.>'));
  tab.act(actions);
}

test('the day changes at midnight UTC', () => {
  expect(today()).toBe('2027-03-01');
  vi.advanceTimersByTime(120_000);
  expect(today()).toBe('2027-03-02');
});

test('only a daily’s name holds a date', () => {
  expect([dailyName('2027-03-01'), 'fountain', 'daily-x', null].map(dailyDateOf)).toEqual([
    '2027-03-01',
    null,
    null,
    null,
  ]);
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
  ['e quit', null],
  ['e e', null],
])('after "%s" yesterday, the daily left unfinished is %s', async (actions, date) => {
  const tab = openTab();
  await playAs(tab, '2027-02-28', actions);
  expect(unfinishedYesterday(tab.device)).toBe(date);
});

test('a daily outlives midnight, adds to the streak, and once won reopens at its ending', async () => {
  const tab = openTab();
  await playDaily(tab, today(), noProgress);
  const [first, ...rest] = solution(tab).split(' ');
  tab.act(first);
  expect(dailyCaption(tab.device)).toBe('Continue');

  vi.setSystemTime('2027-03-02T00:05:00Z');
  const later = tab.reload();
  await playDaily(later, unfinishedYesterday(later.device), noProgress);
  expect(later.act(rest.join(' ')).status).toBe('won');
  expect(later.solver.asked).toEqual([]);
  await playDaily(later, today(), noProgress);
  later.act(solution(later));
  expect(streak(later.device)).toBe(2);

  const again = later.reload();
  await playDaily(again, today(), noProgress);
  expect(again.snapshot()).toEqual(later.snapshot());
});

test.each([
  ['2027-03-01', 1],
  ['2027-02-28', 0],
])('a link to the daily of %s is the same quest, and winning it makes a streak of %i', async (date, days) => {
  const [tab, linked] = [openTab(), openTab()];
  await playDaily(tab, date, noProgress);
  await playLinkedDaily(linked, date, noProgress);
  expect(linked.snapshot()).toEqual(tab.snapshot());
  expect([linked.act(solution(linked)).status, streak(linked.device)]).toEqual(['won', days]);
});

test.each([
  [[20, 18, false, 1], '20 turns, par 18.'],
  [[1, null, true, 0], '1 turn (assisted).'],
  [[18, 18, false, 2], '18 turns, par 18. 2 days in a row.'],
])('the result %j is shared as "%s"', (figures, text) => {
  expect(shareText('2027-03-01', ...figures)).toBe(`Ring & Fountain daily 2027-03-01: ${text}`);
});
