import { afterEach, expect, test } from 'vitest';
import { CHAPTER_PICTURES } from '../art/story/chapter-pictures.ts';
import { FINALE, MAIN_PATH, STAGES } from '../quest/campaign.ts';
import { CHAPTERS } from '../quest/chapters.ts';
import { CHAPTER_LINES } from '../text/story.ts';
import { introduceStagesWith, playBuiltIn, playStage } from './open-quest.ts';
import { chapterEndedBy, chapterToOpen, totalsOf } from './story.ts';
import { openTab, solution } from './testing.ts';

const [first, second] = MAIN_PATH;
const mainPathOf = (chapter) => MAIN_PATH.filter((stage) => stage.chapter === chapter);
const due = (tab) => chapterToOpen(tab.device, tab.session.game);

afterEach(() => introduceStagesWith(async () => null));

test('every chapter has its words and its picture', () => {
  const names = CHAPTERS.map(({ name }) => name);
  expect([Object.keys(CHAPTER_LINES), Object.keys(CHAPTER_PICTURES)]).toEqual([names, names]);
});

test("a card is due at each chapter's first stage, and at no other", async () => {
  const tab = openTab();
  const found = [];
  for (const { id } of STAGES) {
    await playStage(tab, id);
    if (due(tab) !== null) found.push([due(tab), id]);
  }
  expect(found).toEqual(CHAPTERS.map((_, chapter) => [chapter, mainPathOf(chapter)[0].id]));
});

test('no card is due once the stage is begun, or has been won', async () => {
  const tab = openTab();
  await playStage(tab, first.id);
  const [move, ...rest] = solution(tab).split(' ');
  tab.act(move);
  await playStage(tab, first.id);
  expect(due(tab)).toBeNull();
  tab.act(rest.join(' '));
  await playStage(tab, first.id);
  expect([tab.snapshot().turn, due(tab)]).toEqual([0, null]);
});

test('only a stage that is opened from a menu is introduced', async () => {
  const [tab, introduced] = [openTab(), []];
  introduceStagesWith(async () => (app) => introduced.push(app.session.game.id));
  await playBuiltIn(tab, first.id);
  await playStage(tab, second.id);
  expect(introduced).toEqual([second.id]);
});

test('each chapter ends with the last stage of its main path', () => {
  const ends = STAGES.filter(({ id }) => chapterEndedBy(id) !== null);
  expect(ends).toEqual(CHAPTERS.map((_, chapter) => mainPathOf(chapter).at(-1)));
  expect(chapterEndedBy(FINALE.id)).toBe(CHAPTERS.length - 1);
});

test('the totals count each stage once, at its best', async () => {
  const tab = openTab();
  expect(totalsOf(tab.device, STAGES)).toEqual({ stages: 0, stars: 0, withoutRing: 0, turns: 0 });
  for (const { id } of [first, first, second]) {
    await playStage(tab, id);
    tab.act(solution(tab));
  }
  expect(totalsOf(tab.device, STAGES)).toEqual({ stages: 2, stars: 6, withoutRing: 0, turns: first.par + second.par });
});
