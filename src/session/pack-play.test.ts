import { afterEach, expect, test, vi } from 'vitest';
import { writeQuestLink } from '../game/record.ts';
import { exportAll } from '../storage/export-all.ts';
import { listPacks } from '../storage/packs.ts';
import { planImport } from '../storage/plan-import.ts';
import { nameConflicts } from './apply-import.ts';
import { endingButtons } from './ending-summary.ts';
import { openLink, openQuestText } from './links.ts';
import { playPackStage } from './pack-play.ts';
import { findPar, packStars } from './pack-stages.ts';
import { ParFinder } from './par.ts';
import { listResults } from './result-list.ts';
import { openTab, solution } from './testing.ts';

const [A, B, C] = ['title: A\n@.>\n', 'title: B\n@..>\n', 'title: C\n@...>\n'];
const packOf = (...quests) => `pack: Walks\n${quests.join('')}`;

async function play(tab, text, index) {
  await openQuestText(tab, text);
  const pack = tab.session.stageList;
  await findPar(tab, pack.stages[index], {});
  await playPackStage(tab, pack, pack.stages[index]);
}

async function starsIn(tab, text) {
  await openQuestText(tab, text);
  return tab.session.stageList.stages.map((stage) => packStars(tab.device, stage));
}

afterEach(() => vi.unstubAllGlobals());

test('a pack’s link opens its stages, and each leads to the next', async () => {
  const tab = openTab();
  const finder = new ParFinder(tab);
  await openLink(tab, `#${writeQuestLink(packOf(A, B))}`);
  const pack = tab.session.stageList;
  await playPackStage(tab, pack, pack.stages[0]);
  await vi.waitFor(() => expect(finder.par).toMatchObject({ turns: 2, stage: { threeStars: 2 } }));
  tab.act('e e');
  expect(endingButtons(tab.session.activeGame)).toEqual(['next-in-pack', 'play-again', 'back']);
  await tab.session.activeGame.pack.playNext();
  expect(tab.session.activeGame.pack.label).toBe('Stage 2 of 2');
  tab.act('e e e');
  expect(endingButtons(tab.session.activeGame)).toEqual(['back', 'play-again']);
  tab.session.activeGame.back.run();
  expect(tab.session.stageList).toBe(pack);
});

test('stars, pars and unfinished games outlast mending, rewording, reordering and adding', async () => {
  const first = openTab();
  await play(first, packOf(A, B, C), 0);
  first.act('e e');
  await play(first, packOf(A, B, C), 1);
  first.act('e w e e e');
  await play(first, packOf(A, B, C), 2);
  first.act('e');
  const tab = first.reload();
  expect(await starsIn(tab, packOf(A, B, C))).toEqual([3, 2, 0]);
  const changed = packOf(C, 'title: New\n>.@\n', B.replace('B', 'Renamed'), 'title: A\n@....>\n');
  expect(await starsIn(tab, changed)).toEqual([0, 0, 2, 0]);
  await play(tab, changed, 0);
  expect(tab.snapshot().turn).toBe(1);
  expect(tab.solver.asked).toEqual([]);
  expect(listPacks(tab.device).map(({ text }) => text)).toEqual([changed]);
  expect((await listResults(tab.device)).map(({ title }) => title)).toEqual(['Walks: Renamed']);
});

test('copies of a quest, and packs that only share a name, are kept apart', async () => {
  const tab = openTab();
  await play(tab, packOf(A, A), 0);
  tab.act('e e');
  expect(await starsIn(tab, packOf(A, A))).toEqual([3, 0]);
  expect(await starsIn(tab, `pack: Other\n${A}`)).toEqual([0]);
  await openQuestText(tab, packOf(B));
  expect(listPacks(tab.device)).toHaveLength(3);
});

test('a quest with dice keeps the seed that its par holds for', async () => {
  const tab = openTab();
  const text = packOf('title: Dice\nH....>\n......\n......\n.....N\n');
  await play(tab, text, 0);
  const { seed } = tab.session.game;
  tab.act(solution(tab));
  tab.session.restart();
  expect(tab.session.game.seed).toBe(seed);
  expect(await starsIn(tab, text)).toEqual([3]);
});

test('a bad quest is named and passed over, and a pack with no other changes nothing', async () => {
  const tab = openTab();
  await expect(openQuestText(tab, packOf('title: Bad\n@..\n'))).rejects.toThrow('Quest "Bad". Line');
  expect(tab.device.keys()).toEqual([]);
  await play(tab, packOf(A, 'title: Bad\n@.?>\n', C), 0);
  expect(tab.warnings).toEqual([expect.stringContaining('Quest "Bad". Line 5, column 3')]);
  await tab.session.activeGame.pack.playNext();
  expect(tab.session.activeGame.pack.label).toBe('Stage 3 of 3');
});

test('an export carries a pack and its stars, and names what differs', async () => {
  const [here, there] = [openTab(), openTab()];
  await play(there, packOf(A, B), 0);
  there.act('e e');
  await play(here, packOf(A, B), 0);
  await openQuestText(there, packOf(A, B, C));
  const plan = planImport(here.device, exportAll(there.device));
  const named = await nameConflicts(here.device, plan.conflicts);
  expect(named.map(({ name }) => name)).toEqual(['The pack “Walks”', 'Your game of Walks: A']);
  plan.apply(named.map(({ key }) => key));
  expect(await starsIn(here, listPacks(here.device)[0].text)).toEqual([3, 0, 0]);
});

const PAGE = 'https://example.org/game/';
function serving(answer) {
  const fetch = vi.fn(async (url, options) => answer(url, options));
  vi.stubGlobal('fetch', fetch);
  return fetch;
}

test('?pack= opens a pack or a quest from beside the page', async () => {
  const tab = openTab();
  const fetch = serving(({ pathname }) => new Response(pathname === '/game/sets/p.txt' ? packOf(A) : B));
  await openLink(tab, `${PAGE}?pack=sets/p.txt`);
  expect(tab.session.stageList.name).toBe('Walks');
  await openLink(tab, `${PAGE}?pack=/b.txt`);
  expect(tab.session.game.quest.title).toBe('B');
  expect(fetch.mock.calls.map(([, { mode }]) => mode)).toEqual(['same-origin', 'same-origin']);
});

test.each([
  `${PAGE}?pack=https://example.com/p.txt`,
  `${PAGE}?pack=//example.com/p.txt`,
  `${PAGE}?pack=\\\\example.com/p.txt`,
  `${PAGE}?pack=http://example.org/p.txt`,
  `${PAGE}?pack=data:,@.>`,
  `${PAGE}?pack=blob:https://example.org/1`,
  'https://example.com/?pack=p.txt',
])('%s is refused before anything is fetched', async (link) => {
  const fetch = serving(() => new Response(packOf(A)));
  await expect(openLink(openTab(), link, PAGE)).rejects.toThrow('it is on another site');
  expect(fetch).not.toHaveBeenCalled();
});

test.each([
  ['was not found', () => new Response('', { status: 404 })],
  ['the site answered 500', () => new Response('', { status: 500 })],
  ['is an HTML page', () => new Response('<!DOCTYPE html><p>Welcome')],
  ['Check the connection', () => Promise.reject(new TypeError('Failed to fetch'))],
  ['over the limit', () => new Response(new ReadableStream({ pull: (to) => to.enqueue(new Uint8Array(1e6)) }))],
])('?pack= says so when the file %s', async (words, answer) => {
  serving(answer);
  await expect(openLink(openTab(), `${PAGE}?pack=p.txt`)).rejects.toThrow(words);
});
