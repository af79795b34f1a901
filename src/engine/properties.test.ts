import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyActions, anyQuest, begin, SEEDED } from '../game/testing.ts';
import { movesOf } from './actions.ts';
import { fatalMoves } from './danger.ts';
import { Dice } from './dice.ts';
import { charAt } from './grid.ts';
import { advance } from './position.ts';
import { terrainOf } from './state.ts';

const forAnyGame = (check) => fc.assert(fc.property(anyQuest, fc.string(), anyActions, check), SEEDED);

test('pieces are never lost or doubled', () => {
  forAnyGame((text, seed, actions) => {
    const game = begin(text, seed);
    const start = game.state;
    const count = ({ areas }, char) => areas.flat().join('').split(char).length - 1;
    const fixed = ({ areas }) => areas.flat().join('').replace(/[ukd]/g, '.');
    for (const action of actions) {
      game.act(action);
      const { state } = game;
      expect(fixed(state)).toBe(fixed(start));
      expect(state.keys + count(state, 'k') - count(state, 'd')).toBe(count(start, 'k') - count(start, 'd'));
      expect(state.monsters.map(({ kind, area }) => kind + area)).toEqual(
        start.monsters.map(({ kind, area }) => kind + area),
      );
      const places = [state.hero, ...state.monsters].map(({ area, row, col }) => `${area},${row},${col}`);
      expect(new Set(places).size).toBe(places.length);
      for (const monster of state.monsters) expect(charAt(terrainOf(state, monster.area), monster)).toBe('.');
    }
  });
});

test('a refusal changes nothing, and no action changes an earlier state', () => {
  forAnyGame((text, seed, actions) => {
    const game = begin(text, seed);
    for (const action of actions) {
      const { position, cursor } = game;
      const copy = JSON.stringify(position);
      if (game.act(action)) expect([game.position, game.cursor]).toEqual([position, cursor]);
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

test('with omens, a step is marked fatal exactly when it is, a teleporter’s throw aside', () => {
  forAnyGame((text, seed, actions) => {
    const game = begin(text.replace('omens: no', 'omens: yes'), seed);
    for (const action of actions.slice(0, 10)) {
      const marked = fatalMoves(game.quest, game.state);
      for (const move of movesOf(game.quest)) {
        const { position, events = [] } = advance(game.quest, new Dice(seed), game.position, move);
        const thrown = events.some(({ how }) => how === 'teleported');
        if (marked.includes(move) || !thrown) expect(position?.state.status === 'lost').toBe(marked.includes(move));
      }
      game.act(action);
    }
  });
});
