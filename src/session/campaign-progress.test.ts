import { expect, test } from 'vitest';
import { STAGES } from '../quest/campaign.ts';
import { addResult } from '../storage/results.ts';
import { currentStage, rememberStage, starsWon } from './campaign-progress.ts';
import { continueCampaign, playStage, playStageAfter } from './open-quest.ts';
import { openTab, solution } from './testing.ts';

function recordWin({ device }, { id }, turn, assists = []) {
  addResult(device, id, {
    state: { status: 'won' },
    position: { turn },
    assists: new Set(assists),
    hinted: assists.includes('hint'),
    key: null,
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
  expect(currentStage(tab.device).id).toBe('road-02');
  expect(await playStageAfter(tab, 'road-02')).toBe(true);
  const later = tab.reload();
  await continueCampaign(later);
  expect(later.snapshot().quest).toBe('road-03');
});

test('after the last stage it goes back to a skipped one, and stays at the last when all are won', () => {
  const tab = openTab();
  for (const stage of STAGES.toSpliced(4, 1)) recordWin(tab, stage, 99);
  rememberStage(tab.device, STAGES.at(-1).id);
  expect(currentStage(tab.device)).toBe(STAGES[4]);
  recordWin(tab, STAGES[4], 99);
  expect(currentStage(tab.device)).toBe(STAGES.at(-1));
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
