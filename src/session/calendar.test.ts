import { expect, test, vi } from 'vitest';
import { addMonths, daysOf, findPar } from './calendar.ts';
import { streak } from './daily.ts';
import { playDaily } from './open-quest.ts';
import { openTab, solution, useFakeTimers } from './testing.ts';

useFakeTimers('2028-02-16T12:00:00Z');

const dayOf = ({ device }, date) => daysOf(device, date.slice(0, 7)).find((day) => day.date === date);

test('a month has its days in their weekdays, and ends at today', () => {
  const days = daysOf(openTab().device, '2028-02');
  expect([days.length, days[0].weekday, days[14].when, days[15].when, days[16].when]).toEqual([
    29,
    1,
    'past',
    'today',
    'future',
  ]);
  expect([addMonths('2028-01', -1), addMonths('2027-12', 1)]).toEqual(['2027-12', '2028-01']);
});

test('a past day is saved, and earns stars outside the streak', async () => {
  const tab = openTab();
  await playDaily(tab, '2028-02-14', 'device');
  const [first, ...rest] = solution(tab).split(' ');
  tab.act(first);
  const later = tab.anotherTab();
  await playDaily(later, '2028-02-14', 'device');
  later.act(rest.join(' '));
  expect(dayOf(later, '2028-02-14')).toMatchObject({ stars: null, inStreak: false });
  await findPar(later, '2028-02-14');
  expect([dayOf(later, '2028-02-14').stars, streak(later.device, '2028-02-14')]).toEqual([3, 0]);
});

test('a daily that was begun on its day still opens days later, but no longer counts toward the streak', async () => {
  const tab = openTab();
  await playDaily(tab, '2028-02-16');
  const [first, ...rest] = solution(tab).split(' ');
  tab.act(first);
  vi.setSystemTime('2028-02-18T00:01:00Z');
  await playDaily(tab, '2028-02-16', 'device');
  expect(tab.act(rest.join(' ')).status).toBe('won');
  expect(dayOf(tab, '2028-02-16')).toMatchObject({ stars: null, inStreak: false });
});
