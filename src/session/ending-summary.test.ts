import { expect, test } from 'vitest';
import { STAGES } from '../quest/campaign.ts';
import { loadQuest } from '../quest/load.ts';
import { endingButtons, endingFigures, isScoredStage, stageOf, stageScore } from './ending-summary.ts';
import { playStage } from './open-quest.ts';
import { custom, openTab, playing, solution, workedGame } from './testing.ts';

const QUEST = '>H..W';
const PUZZLE = `seed: 1\n${QUEST}`;
const ACTIONS = { won: 'w', lost: 'e', quit: 'quit' };
const back = { label: 'Back', run: () => {} };

test.each([
  ['a quest', 'won', QUEST, {}, 'play-again share-replay'],
  ['a quest', 'lost', QUEST, {}, 'try-again undo'],
  ['a quest', 'quit', QUEST, {}, 'try-again undo'],
  ['a puzzle', 'lost', PUZZLE, {}, 'undo try-again'],
  ['a puzzle', 'quit', PUZZLE, {}, 'try-again undo'],
  ['a play-test', 'won', QUEST, { back }, 'back play-again'],
  ['a play-test', 'lost', QUEST, { back }, 'back undo'],
  ['an endless quest', 'won', PUZZLE, { name: 'endless-easy' }, 'next-quest play-again'],
  ['an endless quest', 'quit', PUZZLE, { name: 'endless-easy' }, 'next-quest undo'],
  ['an endless quest', 'lost', PUZZLE, { name: 'endless-easy' }, 'undo try-again'],
  ['a daily', 'won', PUZZLE, { name: 'daily-2027-03-01' }, 'share-result calendar play-again'],
  ['a daily', 'lost', PUZZLE, { name: 'daily-2027-03-01' }, 'undo try-again'],
])('the buttons of %s that is %s', (_, status, text, fields, buttons) => {
  const tab = playing(text);
  expect(tab.act(ACTIONS[status]).status).toBe(status);
  expect(endingButtons({ ...tab.session.activeGame, ...fields }).join(' ')).toBe(buttons);
});

test.each([
  ['Frodo is caught by the nazgul', ['try-with-omens']],
  ['Frodo is caught by the orc', []],
])('when %s, Undo is offered, and after it %j', async (name, more) => {
  const { quest, seed, actions } = workedGame(name);
  const tab = openTab();
  tab.starter.startInTab(await loadQuest({ id: quest }), seed);
  tab.act(actions);
  expect(endingButtons(tab.session.activeGame)).toEqual(['try-again', 'undo', ...more]);
});

test('a stage that is won leads to the next, and only the last to the map', () => {
  const tab = openTab();
  const first = STAGES.map(({ id }) => {
    tab.starter.startInTab({ ...custom(QUEST), id });
    tab.act('w');
    return endingButtons(tab.session.activeGame)[0];
  });
  expect(first).toEqual([...Array(STAGES.length - 1).fill('next-stage'), 'campaign-map']);
});

test('the figures are the turns, par once it is known, and whether there was help', () => {
  const tab = playing(QUEST);
  tab.act('w');
  expect(endingFigures(tab.session.game, '')).toBe('1 turn');
  tab.session.undo();
  tab.act('w');
  expect(endingFigures(tab.session.game, 'par 1')).toBe('1 turn · par 1 · assisted');
});

test('a stage’s score says what three stars would take, unless they were earned', async () => {
  const tab = openTab();
  const score = async (actions) => {
    tab.act(actions);
    const result = stageScore(tab.session.game, await stageOf(tab.session.activeGame));
    tab.session.restart();
    return result;
  };
  await playStage(tab, 'road-01');
  expect(await score(solution(tab))).toEqual({ par: 8, stars: 3, advice: null, withoutRing: null });
  expect(await score('quit')).toEqual({
    par: 8,
    stars: 0,
    advice: 'Three stars: 8 turns or fewer.',
    withoutRing: null,
  });
  await tab.hints.request();
  expect(await score(solution(tab))).toEqual({
    par: 8,
    stars: 2,
    advice: 'Three stars: 8 turns or fewer, with no hint.',
    withoutRing: null,
  });
});

test.each([
  ['road-01', undefined, true],
  ['road-01', 'other dice', false],
  ['fountain', undefined, false],
])('%s under the seed %s is scored: %s', async (id, seed, scored) => {
  const tab = openTab();
  tab.starter.startInTab(await loadQuest({ id }), seed);
  expect(isScoredStage(tab.session.activeGame)).toBe(scored);
});
