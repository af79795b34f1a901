import { expect, test } from 'vitest';
import longRecord from '../../fixtures/long-record.txt?raw';
import { writeQuestLink, writeRecord } from '../game/record.ts';
import { wasCancelled } from '../worker/client.ts';
import { asksForGame, openLink } from './links.ts';
import { FIELD, openTab, playing } from './testing.ts';

const SITE = 'https://example.org/ring/';

function recordOf(actions) {
  const tab = playing(FIELD, 'recorded');
  tab.act(actions);
  return writeRecord(tab.session.game);
}

const RECORD = recordOf('e e quit');

test.each([
  ['', false],
  ['?utm_source=mail', false],
  ['#top', false],
  ['#top?quest=fountain', false],
  ['?quest=', true],
  ['?a=1&daily=2027-03-01', true],
  ['#rfg1-', true],
  ['#r', true],
  ['#%20rfq1-', true],
])('whether "%s" asks for a game: %s', (suffix, asks) => expect(asksForGame(SITE + suffix)).toBe(asks));

test.each([
  ['a built-in quest and its seed', `${SITE}?quest=middle-earth&seed=two`, { quest: 'middle-earth', seed: 'two' }],
  ['a link with words after it', `${SITE}?quest=fountain&seed=two Try this!`, { quest: 'fountain', seed: 'two' }],
  ['an empty seed as a fresh one', `${SITE}?quest=fountain&seed=`, { seed: expect.stringMatching(/^\w{8}$/) }],
  ['a shared quest', `${SITE}#${writeQuestLink('@.>')}`, { quest: 'custom', grid: ['@.>'] }],
])('opens %s', async (_, link, snapshot) => {
  const tab = openTab();
  await openLink(tab, link);
  expect(tab.snapshot()).toMatchObject({ ...snapshot, turn: 0 });
  expect([tab.session.playing !== null, tab.device.keys()]).toEqual([true, []]);
});

test('opens a daily whose link ends a sentence', async () => {
  const [plain, withStop] = [openTab(), openTab()];
  await openLink(plain, `${SITE}?daily=2027-03-01`);
  await openLink(withStop, `${SITE}?daily=2027-03-01.`);
  expect([withStop.snapshot(), withStop.solver.asked]).toEqual([plain.snapshot(), ['daily']]);
});

test.each([
  ['a bare record', RECORD],
  ['a record’s link', `${SITE}#${RECORD}`],
  ['a record after a query', `${SITE}?quest=fountain#${RECORD}`],
  ['a record that a mail has wrapped', `${SITE}#${RECORD.slice(0, -30)}%0D%0A${RECORD.slice(-30)}.`],
])('opens %s as a replay of the whole game, at its start', async (_, link) => {
  const tab = openTab();
  await openLink(tab, link);
  const { activeGame, game, recorded } = tab.session;
  expect([activeGame.watching, tab.snapshot().turn, writeRecord(game, recorded)]).toEqual([true, 0, RECORD]);
});

test.each([
  ['Unknown quest "narnia"', '?quest=narnia'],
  ['is not a date', '?daily=2027-02-30'],
  ['cut short', `#${RECORD.slice(0, -8)}`],
  ['altered', `#${RECORD.slice(0, 30)}${RECORD[30] === 'A' ? 'B' : 'A'}${RECORD.slice(31)}`],
  ['newer version', `#${RECORD.replace('rfg1', 'rfg2')}`],
  ['hero', `#${writeQuestLink('..>')}`],
])('a bad link is refused with "%s", and changes nothing', async (why, suffix) => {
  const tab = playing(FIELD);
  const before = [tab.act('s'), tab.perTab.copy()];
  await expect(openLink(tab, SITE + suffix)).rejects.toThrow(why);
  expect([tab.snapshot(), tab.perTab.copy()]).toEqual(before);
});

test('a record of a very long game reports its progress, and can be cancelled', async () => {
  const tab = playing(FIELD);
  const [before, cancel, heard] = [tab.snapshot(), new AbortController(), []];
  const onProgress = (fraction) => heard.push(fraction) === 2 && cancel.abort();
  Object.assign(tab.controls, { signal: cancel.signal, onProgress });
  expect(await openLink(tab, longRecord).catch(wasCancelled)).toBe(true);
  expect([heard.length, 0 < heard[0] && heard[0] < heard[1] && heard[1] < 1]).toEqual([2, true]);
  expect(tab.snapshot()).toEqual(before);
});

test('the reader’s notes are shown when a link opens a quest', async () => {
  const tab = openTab();
  await openLink(tab, `${SITE}#${writeQuestLink('title: Mine\nTry this one\n@.>')}`);
  expect(tab.warnings).toEqual([expect.stringMatching(/Line 2: /)]);
});
