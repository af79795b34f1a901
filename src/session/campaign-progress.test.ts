import { expect, test } from 'vitest';
import { FINALE, MAIN_PATH, STAGES } from '../quest/campaign.ts';
import { addResult } from '../storage/results.ts';
import { currentStage, rememberStage, stageAfter, starsWon, wonWithoutRing } from './campaign-progress.ts';
import { continueCampaign, playStage, playStageAfter } from './open-quest.ts';
import { openTab, solution } from './testing.ts';

function recordWin({ device }, { id }, turn, assists = []) {
  addResult(device, id, {
    state: { status: 'won' },
    position: { turn },
    assists: new Set(assists),
    hinted: assists.includes('hint'),
    key: null,
    quest: { ring: 0 },
  });
}

const [FIRST] = STAGES;

test.each([
  ['no win', [], 0],
  ['a slow win', [[FIRST.twoStars + 1]], 1],
  ['a win near par', [[FIRST.twoStars]], 2],
  ['a win at par', [[FIRST.par]], 3],
  ['a win at par with undo', [[FIRST.par, ['undo']]], 3],
  ['a win at par with a hint', [[FIRST.par, ['hint']]], 2],
  ['a hinted win at par and a slow one without', [[FIRST.par, ['hint']], [99]], 2],
  ['a win at par and then a slow one', [[FIRST.par], [99]], 3],
])('%s earns its stars', (_, wins, stars) => {
  const tab = openTab();
  for (const win of wins) recordWin(tab, FIRST, ...win);
  expect(starsWon(tab.device, FIRST)).toBe(stars);
});

test('the campaign continues at the first stage not yet won, from the one last opened', async () => {
  const tab = openTab();
  await continueCampaign(tab);
  expect(tab.act(solution(tab))).toMatchObject({ quest: 'road-01', status: 'won' });
  expect(currentStage(tab.device).id).toBe('road-03');
  expect(await playStageAfter(tab, 'road-03')).toBe(true);
  const later = tab.reload();
  await continueCampaign(later);
  expect(later.snapshot().quest).toBe('road-the-flower-bed');
});

test('after the last stage it goes back to a skipped one, and stays at the last when all are won', () => {
  const tab = openTab();
  for (const stage of MAIN_PATH.toSpliced(4, 1)) recordWin(tab, stage, 99);
  rememberStage(tab.device, STAGES.at(-1).id);
  expect(currentStage(tab.device)).toBe(MAIN_PATH[4]);
  recordWin(tab, MAIN_PATH[4], 99);
  expect(currentStage(tab.device)).toBe(FINALE);
});

test('there is no stage after the last', async () => {
  const tab = openTab();
  expect([await playStageAfter(tab, STAGES.at(-1).id), tab.snapshot()]).toEqual([false, null]);
});

test.each(['road-07', 'road-13', 'road-24'])('%s is won for three stars, with no stage before it won', async (id) => {
  const tab = openTab();
  await playStage(tab, id);
  tab.act(solution(tab));
  expect(STAGES.filter((stage) => starsWon(tab.device, stage) === 3).map((stage) => stage.id)).toEqual([id]);
});

test.each([
  ['road-10', 'road-the-barrow-guard'],
  ['road-11', 'road-12'],
  ['road-12', 'road-the-barrow-guard'],
])('after %s comes %s: a side path is optional, and leads back', (id, next) => expect(stageAfter(id).id).toBe(next));

test.each([
  ['road-14', false, 'road-14'],
  ['road-15', true, 'road-16'],
  ['road-24', true, 'road-the-twin-hall'],
])('a player who stopped at %s (won: %s) before there were side paths goes on at %s', (id, won, next) => {
  const tab = openTab();
  for (const stage of STAGES) if (stage.id < id || (won && stage.id === id)) recordWin(tab, stage, 99);
  tab.device.put('road', JSON.stringify({ stage: id, version: 1 }));
  expect(currentStage(tab.device).id).toBe(next);
});

test('a win without the Ring earns its mark, which a later win with it leaves alone', async () => {
  const tab = openTab();
  const stage = STAGES.find(({ id }) => id === 'road-round-the-hill');
  await playStage(tab, stage.id);
  const withRing = solution(tab);
  const without = solution({ session: { game: { quest: { ...tab.session.game.quest, ring: 0 }, seed: '1' } } });
  const marks = [withRing, without, withRing].map((actions) => {
    tab.session.restart();
    expect(tab.act(actions).status).toBe('won');
    return wonWithoutRing(tab.device, stage);
  });
  expect([marks, wonWithoutRing(tab.device, FIRST)]).toEqual([[false, true, true], null]);
});
