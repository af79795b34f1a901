import { expect, test, vi } from 'vitest';
import { BackupReminder, noteBackup } from './backup-reminder.ts';
import { openTab } from './testing.ts';

function withResults(count, { device } = openTab()) {
  for (let index = 0; index < count; index++) device.put(`result:${index}`, '');
  return device;
}

test('persistent storage is asked for once, when there is something to keep', async () => {
  const tab = openTab();
  const persist = vi.fn(async () => true);
  const reminder = new BackupReminder(tab.device, { persist });
  expect([await reminder.isDue(), persist.mock.calls.length]).toEqual([false, 0]);
  withResults(20, tab);
  expect([await reminder.isDue(), await reminder.isDue(), persist.mock.calls.length]).toEqual([false, false, 1]);
});

test.each([
  ['refused', { persist: async () => false }],
  ['failing', { persist: () => Promise.reject(new TypeError('No storage.')) }],
  ['missing', undefined],
])('where it is %s, a backup is due when there is much to lose, and again after as much more', async (_, manager) => {
  const tab = openTab();
  const dueWith = (count) => new BackupReminder(withResults(count, tab), manager).isDue();
  expect([await dueWith(7), await dueWith(8)]).toEqual([false, true]);
  noteBackup(tab.device);
  expect([await dueWith(15), await dueWith(16)]).toEqual([false, true]);
});
