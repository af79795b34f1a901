import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyActions, anyQuest, begin, SEEDED } from '../game/testing.ts';
import { movesOf, NAMED_ACTIONS } from './actions.ts';
import { fatalMoves } from './danger.ts';
import { Dice, firstChoice } from './dice.ts';
import { charAt } from './grid.ts';
import { CHARS, GROUND, monsterTraits, TERRAIN_CHARS, traitsOf } from './pieces.ts';
import { advance } from './position.ts';
import { DIRECTIONS, sameSquare, toward } from './squares.ts';
import { NOWHERE, terrainOf } from './state.ts';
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

test('the random games push boulders, fill pits, move gates and wear the Ring', () => {
  const seen = new Set();
  forAnyGame((text, seed, actions) => {
    const game = begin(text, seed);
    for (const action of actions) {
      for (const move of movesOf(game.quest)) {
        for (const { type } of step(game.quest, game.state, move, firstChoice).events ?? []) seen.add(type);
      }
      game.act(action);
    }
  });
  const wanted = ['boulder-pushed', 'boulder-fell', 'monster-fell', 'gates-moved', 'ring-put-on', 'ring-wore-off'];
  expect(wanted.filter((type) => !seen.has(type))).toEqual([]);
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
  expect(stepped).toEqual(new Set(TERRAIN_CHARS.filter((char) => !traitsOf(char).solid && !traitsOf(char).swallows)));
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
        .map((char) => (traitsOf(char).clearedByHero || traitsOf(char).swallows ? GROUND : char))
        .join('');
    const standing = (state) => state.monsters.filter(({ area }) => area !== NOWHERE);
    // A pit and what falls into it go together.
    const spare = (state) =>
      standing(state).length +
      state.boulders.length -
      terrainChars(state).filter((char) => traitsOf(char).swallows).length;
    for (const action of actions) {
      if (game.act(action)) continue;
      const { state } = game;
      expect(fixed(state)).toBe(fixed(start));
      expect(keysInAll(state)).toBe(keysInAll(start));
      expect(spare(state)).toBe(spare(start));
      state.monsters.forEach(({ kind, area }, index) => {
        const areas = [start.monsters[index].area, ...(monsterTraits(kind).fallsIntoPits ? [NOWHERE] : [])];
        expect([kind, areas.includes(area)]).toEqual([start.monsters[index].kind, true]);
      });
      const others = [...standing(state), ...state.boulders];
      const places = [state.hero, ...others].map(({ area, row, col }) => `${area},${row},${col}`);
      expect(new Set(places).size).toBe(places.length);
      for (const each of others) {
        const char = charAt(terrainOf(state, each.area), each);
        const hasWon = state.status === 'won' && each.kind && monsterTraits(each.kind).winsAt === char;
        expect(traitsOf(char).floor || hasWon).toBe(true);
      }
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
