import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyActions, anyQuest, begin, SEEDED } from '../game/testing.ts';
import { movesOf, NAMED_ACTIONS } from './actions.ts';
import { fatalMoves } from './danger.ts';
import { Dice, firstChoice } from './dice.ts';
import { charAt } from './grid.ts';
import { CHARS, GROUND, TERRAIN_CHARS, traitsOf } from './pieces.ts';
import { advance } from './position.ts';
import { DIRECTIONS, sameSquare, toward } from './squares.ts';
import { terrainOf } from './state.ts';
import { step } from './turn.ts';

const forAnyGame = (check) => fc.assert(fc.property(anyQuest, fc.string(), anyActions, check), SEEDED);

const terrainChars = ({ areas }) => [...areas.flat().join('')];

test('the random games use every piece and every action', () => {
  const unused = new Set([...CHARS, ...NAMED_ACTIONS]);
  for (const text of fc.sample(anyQuest, SEEDED)) {
    const { quest, position } = begin(text);
    for (const char of quest.areas.flatMap(({ rows }) => rows).join('')) unused.delete(char);
    for (const action of NAMED_ACTIONS)
      if (!advance(quest, new Dice('1'), position, action).refusal) unused.delete(action);
  }
  expect([...unused]).toEqual([]);
});

test('the traits of a piece say what a step onto it does', () => {
  const stepped = new Set();
  forAnyGame((text, _, actions) => {
    const game = begin(text);
    for (const action of actions.slice(0, 20)) {
      const { state: before } = game;
      for (const direction of DIRECTIONS[game.quest.moves]) {
        let rolled = false;
        const pick = () => {
          rolled = true;
          return 0;
        };
        const { refusal, state } = step(game.quest, before, direction, pick, firstChoice);
        if (refusal) continue;
        const at = { area: before.hero.area, ...toward(before.hero, direction) };
        const char = charAt(terrainOf(before), at);
        const { solid, carriesHero, rollsDice, clearedByHero, keyChange } = traitsOf(char);
        const carried = at.area !== state.hero.area || !sameSquare(at, state.hero);
        const cleared = char !== GROUND && charAt(terrainOf(state, at.area), at) === GROUND;
        // A piece that carries the hero may set off another.
        const isPlain = !carried && state.keys - before.keys === keyChange && (!rolled || rollsDice);
        const holds = !solid && cleared === clearedByHero && (carriesHero || isPlain);
        if (!holds) expect.fail(`"${char}" does not act as its traits say`);
        stepped.add(char);
      }
      game.act(action);
    }
  });
  expect(stepped).toEqual(new Set(TERRAIN_CHARS.filter((char) => !traitsOf(char).solid)));
});

test('no action rolls dice unless some piece is marked as rolling them', () => {
  forAnyGame((text, seed, actions) => {
    const maps = text.indexOf('[');
    const withoutRollers = text
      .slice(maps)
      .replace(/^[^[].*$/gm, (row) => [...row].map((char) => (traitsOf(char).rollsDice ? GROUND : char)).join(''));
    const game = begin(text.slice(0, maps) + withoutRollers, seed);
    for (const action of actions) game.act(action);
    expect(game.position.drawn).toBe(0);
  });
});

test('pieces are never lost or doubled', () => {
  forAnyGame((text, seed, actions) => {
    const game = begin(text, seed);
    const start = game.state;
    const keysInAll = (state) => terrainChars(state).reduce((sum, char) => sum + traitsOf(char).keyChange, state.keys);
    const fixed = (state) =>
      terrainChars(state)
        .map((char) => (traitsOf(char).clearedByHero ? GROUND : char))
        .join('');
    for (const action of actions) {
      if (game.act(action)) continue;
      const { state } = game;
      expect(fixed(state)).toBe(fixed(start));
      expect(keysInAll(state)).toBe(keysInAll(start));
      expect(state.monsters.map(({ kind, area }) => kind + area)).toEqual(
        start.monsters.map(({ kind, area }) => kind + area),
      );
      const places = [state.hero, ...state.monsters].map(({ area, row, col }) => `${area},${row},${col}`);
      expect(new Set(places).size).toBe(places.length);
      for (const monster of state.monsters) expect(charAt(terrainOf(state, monster.area), monster)).toBe(GROUND);
    }
  });
});

test('a refusal changes nothing, and no action changes an earlier state', () => {
  forAnyGame((text, seed, actions) => {
    const game = begin(text, seed);
    for (const action of actions) {
      const { position, cursor } = game;
      const copy = JSON.stringify(position);
      if (game.act(action)) expect([game.position === position, game.cursor]).toEqual([true, cursor]);
      expect(JSON.stringify(position)).toBe(copy);
    }
  });
});

test('a seed repeats its game, with or without the refused actions', () => {
  forAnyGame((text, seed, actions) => {
    const [first, second] = [begin(text, seed), begin(text, seed)];
    for (const action of actions) if (!first.act(action)) second.act(action);
    expect(second.position).toEqual(first.position);
  });
});

test('with omens, a step is marked fatal exactly when it is, unless it teleports', () => {
  forAnyGame((text, seed, actions) => {
    const game = begin(text.replace('omens: no', 'omens: yes'), seed);
    for (const action of actions.slice(0, 10)) {
      const marked = fatalMoves(game.quest, game.state);
      for (const move of movesOf(game.quest)) {
        const { position, events = [] } = advance(game.quest, new Dice(seed), game.position, move);
        const teleported = events.some(({ how }) => how === 'teleported');
        if (marked.includes(move) || !teleported) expect(position?.state.status === 'lost').toBe(marked.includes(move));
      }
      game.act(action);
    }
  });
});
