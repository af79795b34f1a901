import { expect, test, vi } from 'vitest';
import { playBuiltIn, playStage } from './open-quest.ts';
import { ParFinder } from './par.ts';
import { hintCost, starsInReach, tellStakes } from './stakes.ts';
import { openTab } from './testing.ts';

function withPar() {
  const tab = openTab();
  const finder = new ParFinder(tab);
  const found = () => vi.waitUntil(() => finder.par.turns !== null && finder.par);
  return { tab, finder, found };
}

test('a stage’s par needs no solver; the stars within reach fall with the turns and with a hint', async () => {
  const { tab, found } = withPar();
  await playStage(tab, 'road-01');
  const { turns, stage } = await found();
  expect([turns, tab.solver.asked]).toEqual([8, []]);
  const after = (waits) => {
    tab.act(Array(waits).fill('wait').join(' '));
    return starsInReach(stage, tab.session.game);
  };
  expect([after(7), after(1), after(2)]).toEqual([
    { stars: 3, condition: 'Win by turn 8' },
    { stars: 2, condition: 'Win by turn 10' },
    { stars: 1, condition: 'Win at all' },
  ]);
  tab.session.restart();
  expect(hintCost(tab.session.activeGame, stage).sentence).toContain('caps this try at two stars');
  await tab.hints.request();
  expect(tellStakes(tab.session.activeGame, stage)).toBe('Win by turn 10 for 2 stars. A hint costs nothing more.');
});

test('any other par is sought after the first move, and again after a pause', async () => {
  const { tab, finder, found } = withPar();
  tab.solver.paused = true;
  tab.start('@...>');
  expect(tab.solver.asked).toEqual([]);
  tab.act('e');
  finder.pause();
  tab.solver.paused = false;
  tab.act('e e');
  expect([(await found()).turns, tab.solver.asked]).toEqual([4, ['solve', 'solve']]);
  tab.start('@>');
  expect(finder.par.turns).toBeNull();
});

test('par is not sought where it would give the dice away, and a hint there makes the game assisted', async () => {
  const { tab } = withPar();
  await playBuiltIn(tab, 'middle-earth');
  expect(hintCost(tab.session.activeGame, null).short).toBe('assisted');
  tab.act('e');
  expect(tab.solver.asked).toEqual([]);
});
