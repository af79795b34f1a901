import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Dice } from '../engine/dice.ts';
import { firstStepOf } from '../engine/events.ts';
import { charAt, findSquares } from '../engine/grid.ts';
import { CHARS } from '../engine/pieces.ts';
import { neighbours, sameSquare, toward } from '../engine/squares.ts';
import { boulderAt, monstersHere, NOWHERE, visibleGrid } from '../engine/state.ts';
import { STAGES } from '../quest/campaign.ts';
import { planOf } from './find-idea.ts';
import { isChaser } from './snags.ts';
import { solve } from './solve.ts';
import { hugeMap, played, questOf, questWith, smallQuest } from './testing.ts';

/** Checks each claim of a plan against the states and events of the win, which begin where the plan does. */
function expectTrue(quest, { idea, moves }, states, events) {
  const [start] = states;
  const count = moves.length;
  const [beforeEnd, end] = [states[count - 1], states[count]];
  const terrain = (state) => state.areas[start.hero.area];
  const squaresOf = (state, piece) => findSquares(terrain(state), (char) => char === piece);
  const movers = (from, to) =>
    end.monsters.filter((_, index) =>
      states.slice(from, to + 1).some((state) => !sameSquare(state.monsters[index], states[from].monsters[index])),
    );
  const kindsOf = (monsters) => monsters.map(({ kind }) => kind).sort();
  const followersAmong = (monsters) => monsters.filter(({ kind }) => isChaser(kind));
  const monsterIn = (state) => state.monsters[idea.monster.index];
  const isUsed = ({ use, at }, turn) =>
    use === 'reach'
      ? turn.some(({ ending }) => ending?.status === 'won' && sameSquare(ending.at, at))
      : turn.length > 1 && sameSquare(firstStepOf(turn) ?? {}, at);

  expect(beforeEnd.hero.area).toBe(start.hero.area);
  if (idea.monster) {
    const { kind, at, isOneOfSeveral } = idea.monster;
    expect(monsterIn(start)).toMatchObject({ kind, area: start.hero.area, ...at });
    expect(isOneOfSeveral).toBe(monstersHere(start).filter((other) => other.kind === kind).length > 1);
  }
  if (idea.first) expect([start, beforeEnd].map((state) => squaresOf(state, idea.first).length)).toEqual([1, 0]);
  if (idea.leave) {
    expect(squaresOf(end, idea.leave)).toEqual(squaresOf(start, idea.leave));
    const passed = states.slice(0, count).flatMap((state) => neighbours(monsterIn(state), quest.moves));
    expect(passed.map((square) => charAt(terrain(start), square))).toContain(idea.leave);
  }
  if (idea.kind === 'snag') {
    expect(monsterIn(states[count - 2])).not.toMatchObject(idea.at);
    for (const later of [-1, 0, 1, 2]) expect(monsterIn(states[count + later])).toMatchObject(idea.at);
    expect(neighbours(idea.at, quest.moves).map((square) => charAt(visibleGrid(end), square))).toContain(idea.on);
    const beside = monstersHere(end).filter((other) => neighbours(idea.at, 8).some((at) => sameSquare(at, other)));
    if (idea.withAnother) expect(kindsOf(beside)).toContain(idea.monster.kind);
  } else if (idea.kind === 'use') {
    expect([charAt(terrain(start), idea.at), isUsed(idea, events[count - 1])]).toEqual([idea.piece, true]);
    if (idea.side) expect(beforeEnd.hero).toMatchObject(toward(idea.at, idea.side));
    if (idea.monster) expect(states.slice(count).some((state) => sameSquare(monsterIn(state), idea.at))).toBe(true);
  } else if (idea.kind === 'fill') {
    expect([beforeEnd, end].map((state) => charAt(terrain(state), idea.at))).toEqual(['v', '.']);
    if (idea.monster) expect([monsterIn(beforeEnd).area, monsterIn(end).area]).toEqual([start.hero.area, NOWHERE]);
  } else if (['hold', 'push', 'steer', 'pin'].includes(idea.kind)) {
    expect(idea.boulder ? boulderAt(end, start.hero.area, idea.at) : monsterIn(end)).toMatchObject(idea.at);
  } else expect(end.hero).toMatchObject(idea.at);
  if (idea.boulder) expect(boulderAt(start, start.hero.area, idea.boulder.at)).toBeDefined();
  if (idea.kind === 'ring') expect(moves.indexOf('ring')).toBe(count - 1);
  if (idea.kind === 'hold' || idea.kind === 'admit') expect(charAt(terrain(start), idea.at)).toBe('p');
  if (idea.kind === 'steer') expect([end.status, charAt(terrain(end), idea.at)]).toEqual(['won', idea.goal]);
  if (idea.kind === 'pin') expect([monsterIn(beforeEnd), end.hero]).toMatchObject([idea.at, idea.until]);
  if (idea.kind === 'block') {
    expect(monsterIn(beforeEnd).omen).toMatchObject(idea.at);
    expect(sameSquare(monsterIn(end), monsterIn(beforeEnd))).toBe(true);
  }
  if (idea.kind === 'wait') {
    expect(moves.slice(-idea.turns)).toEqual(Array(idea.turns).fill('wait'));
    expect(kindsOf(movers(count - idea.turns, count))).toEqual(expect.arrayContaining(idea.moving));
  }
  if (idea.kind === 'detour') {
    const followed = kindsOf(followersAmong(movers(0, count)));
    // A warg that makes for the last-seen square is not coming after the hero.
    if (start.ring.turns > 0) expect(followed).toEqual(expect.arrayContaining(idea.drawn));
    else expect(idea.drawn.toSorted()).toEqual(followed);
    if (idea.next) expect(events.slice(count).some((turn) => isUsed(idea.next, turn))).toBe(true);
  }
}

/** Checks the idea from every turn of a shortest win, and gives them all. */
function checkedIdeas(quest, budget) {
  const seed = quest.seed ?? '1';
  const actions = solve(quest, seed, { budget }).actions ?? [];
  const game = played(quest, seed);
  const positions = [game.position];
  const events = actions.map((move) => {
    game.act(move);
    positions.push(game.position);
    return game.events;
  });
  const states = positions.map(({ state }) => state);
  return actions.map((_, turn) => {
    const plan = planOf(quest, new Dice(seed), positions[turn], actions.slice(turn));
    expect(plan.moves).toEqual(actions.slice(turn, turn + Math.max(1, plan.moves.length)));
    expectTrue(quest, plan, states.slice(turn), events.slice(turn));
    return plan.idea;
  });
}

test('every idea in the campaign is true of its win', () => {
  const ideas = STAGES.flatMap(({ text }) => checkedIdeas(questOf(text)));
  expect(ideas.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['snag', 'block', 'wait', 'detour', 'use']));
  const details = ['first', 'leave', 'side', 'withAnother', 'next'];
  expect(details.filter((detail) => ideas.some((idea) => idea[detail]))).toEqual(details);
});

test('every idea is true of its win, with any piece', () => {
  const kinds = new Set();
  const anyPiece = fc.noBias(fc.constantFrom(...CHARS)).chain((piece) => questWith(4, 7, piece));
  const chases = ['@>W', '@>WWkd', '@fWN'].map((once) => smallQuest(6, 8, '.......##u', once));
  const isTrue = (text) => {
    for (const { kind, use } of checkedIdeas(questOf(`seed: 1\n${text}`), 3000)) kinds.add(use ?? kind);
  };
  fc.assert(fc.property(fc.oneof(anyPiece, anyPiece, ...chases), isTrue), { seed: 2026, numRuns: 200 });
  expect([...kinds]).toEqual(expect.arrayContaining(['snag', 'detour', 'take', 'unlock', 'crush', 'enter', 'reach']));
});

test('every idea is true of its win, with the Ring and its pieces', () => {
  const kinds = new Set();
  const casts = ['@>Wo', '@>WRp', '@DGp', '@>oop'];
  const quests = casts.map((once) => smallQuest(3, 7, '.......##vg', once, { moves: 4, ring: 1 }));
  const isTrue = (text) => {
    for (const { kind } of checkedIdeas(questOf(text), 3000)) kinds.add(kind);
  };
  fc.assert(fc.property(fc.noBias(fc.oneof(...quests)), isTrue), { seed: 2026, numRuns: 200 });
  expect([...kinds]).toEqual(expect.arrayContaining(['ring', 'hold', 'fill', 'push', 'steer', 'pin']));
});

test('a win too long to read gives the square to head for', () => {
  const winding = (row, col) => (row % 2 || col === (row % 4 ? 128 : 1) ? '.' : '#');
  const quest = questOf(
    `moves: 4\n${hugeMap((row, col) => (col === 1 && { 1: '@', 7: '>' }[row]) || winding(row, col))}`,
  );
  const { idea, moves } = planOf(quest, new Dice('1'), played(quest, '1').position, solve(quest, '1').actions);
  expect([idea.kind, moves.length]).toEqual(['detour', 300]);
  expect(played(quest, '1', moves).state.hero).toMatchObject(idea.at);
});
