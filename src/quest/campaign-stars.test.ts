import { describe, expect, test } from 'vitest';
import { isCertain, turnsWithoutForesight } from '../../scripts/campaign/fairness.ts';
import { swapped } from '../../scripts/campaign/trials.ts';
import { movesOf } from '../engine/actions.ts';
import { teleporterUsed } from '../engine/events.ts';
import { everyPick } from '../engine/every-pick.ts';
import { step } from '../engine/turn.ts';
import { Game } from '../game/game.ts';
import { solve } from '../solver/solve.ts';
import { STAGES } from './campaign.ts';
import { mustRead } from './read.ts';
import { nearPar, starsFor } from './stars.ts';

const stages = STAGES.map((stage) => ({ ...stage, quest: mustRead(stage.text) }));
const stageOf = (wanted) => stages.find(({ id }) => id === wanted);

test('near par is a fifth more, and at least two turns more', () => {
  expect([1, 10, 11, 15, 16, 39].map(nearPar)).toEqual([3, 12, 14, 18, 20, 47]);
});

test('stars go to par, to near par and to finishing; a hint caps them at two', () => {
  const stage = stageOf('road-03');
  expect([10, 11, 12, 13, 500].map((turns) => starsFor(stage, turns, false))).toEqual([3, 2, 2, 1, 1]);
  expect([10, 12, 13].map((turns) => starsFor(stage, turns, true))).toEqual([2, 2, 1]);
});

test('where par needs luck, near par earns all three', () => {
  expect([9, 11, 12].map((turns) => starsFor(stageOf('road-02'), turns, false))).toEqual([3, 3, 1]);
});

describe('a win is certain', () => {
  const quest = (map) => mustRead(`omens: yes\nseed: 1\n${map}`);

  test('past an orc that cannot get near, but no sooner than the walk', () => {
    const penned = quest('H...>\n#####\n.O...');
    expect([3, 4].map((turns) => isCertain(penned, turns))).toEqual([false, true]);
  });

  test('only if every landing of a teleporter wins in time', () => {
    expect(isCertain(quest('Ht..>'), 3)).toBe(false);
    expect(isCertain(quest('HX#Xt..>'), 20)).toBe(true);
  });
});

test.each(stages)('$id asks for par only if no unshown roll can spoil it', ({ quest, par, threeStars, twoStars }) => {
  expect(threeStars).toBe(isCertain(quest, par) ? par : nearPar(par));
  expect(twoStars).toBe(nearPar(par));
});

test.each(stages.filter(({ par, threeStars }) => threeStars > par))(
  '$id gives three stars to a player who never sees the dice',
  ({ quest, threeStars }) => {
    for (const preference of [movesOf(quest), movesOf(quest).toReversed()]) {
      expect(turnsWithoutForesight(quest, preference, threeStars)).toBeLessThanOrEqual(threeStars);
    }
  },
);

test('three in four landings of the teleporter leave three stars in reach on foot', () => {
  const { id, quest, threeStars } = stageOf('road-11');
  const game = new Game({ id, quest }, quest.seed);
  const ontoTeleporter = solve(quest, quest.seed).actions.find(
    (move) => !game.act(move) && teleporterUsed(game.events),
  );
  const turn = game.cursor;
  game.seek(turn - 1);
  const onFoot = swapped(quest, 't', '#');
  const landings = [...everyPick((pick) => step(quest, game.state, ontoTeleporter, pick))].map(([{ state }]) => {
    const areas = state.areas.map((rows) => rows.map((line) => line.replace('t', '#')));
    const { par } = solve(onFoot, quest.seed, { from: { state: { ...state, areas }, turn, drawn: 0 } });
    return par !== null && turn + par <= threeStars;
  });
  expect(landings.filter(Boolean).length / landings.length).toBeGreaterThanOrEqual(0.75);
});
