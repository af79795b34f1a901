// What the player is shown of the Ring, its monsters, boulders, pits and gates.
import { describe, expect, test } from 'vitest';
import { begin } from '../game/testing.ts';
import { fatalMoves, omensOf } from './danger.ts';
import { forecast } from './forecast.ts';
import { snagsOf } from './snags.ts';

const at = (row, col) => ({ row, col });

function after(map, actions = '') {
  const game = begin(`moves: 4\nwait: yes\nring: 1\n${map}`);
  for (const action of actions.split(' ').filter(Boolean)) expect(game.act(action)).toBeNull();
  return [game.quest, game.state];
}

describe('a forecast', () => {
  test.each([
    ['Ho.>', { from: at(1, 2), to: at(1, 3), falls: false }],
    ['Hov>', { from: at(1, 2), to: at(1, 3), falls: true }],
    ['H.o>', null],
  ])('says where the boulder goes in %s', (map, boulder) => {
    expect(forecast(...after(map), 'e').boulder).toEqual(boulder);
  });

  test('says which monsters fall', () => {
    expect(forecast(...after('>H..vW.W'), 'wait').monsters).toMatchObject([
      { squares: [at(1, 5)], falls: true },
      { squares: [at(1, 7)], falls: false },
    ]);
  });

  test.each([
    ['open', 'Hp.g>', '', 'e', true],
    ['shut', 'Hp.g>', 'e', 'e', false],
    ['stay open', 'Hp.g>', 'e', 'wait', null],
    ['shut and open again', '>g.pH.W', 'w', 'w', null],
    ['are up to the dice', '>gH.#pO', '', 'e', null],
    ['are not there', 'Hp.>', '', 'e', null],
  ])('knows when the gates %s', (_, map, actions, move, open) => {
    expect(forecast(...after(map, actions), move).gatesOpen).toBe(open);
  });

  test('shows Gollum’s winning step, whatever the dice do', () => {
    expect(forecast(...after('H.#DG'), 'e')).toMatchObject({ wins: true, monsters: [{ squares: [at(1, 4)] }] });
    expect(forecast(...after(`H.#DG${'.'.repeat(60)}NNN`), 'e')).toMatchObject({ wins: true, caught: 'no' });
  });

  test('knows that no crowd of orcs can catch the unseen hero', () => {
    expect(forecast(...after(`>H${'.O.'.repeat(9)}`), 'ring').caught).toBe('no');
  });

  test('has the Nazgûl walk from the turn that the Ring is put on', () => {
    const [nazgul] = forecast(...after('omens: yes\n>H.......N'), 'ring').monsters;
    expect(nazgul).toMatchObject({ squares: [at(1, 9)], isRandom: false });
  });

  test('judges snags by the Ring on its last turn', () => {
    const [warg] = forecast(...after('WH...\n.###.\n>....', 'ring e e'), 'e').monsters;
    expect(warg).toMatchObject({ squares: [at(1, 2)], snag: null });
    expect(forecast(...after('>H.#R', 'ring wait wait'), 'wait').monsters[0].snag).toMatchObject({ by: '#' });
  });
});

describe('marks', () => {
  test('show a hunting Nazgûl’s step, and not its kept omen', () => {
    const marks = omensOf(...after('omens: yes\n>H.......N', 'ring'));
    expect(marks).toEqual([{ type: 'may', monster: 'nazgul', from: at(1, 9), at: at(1, 8) }]);
  });

  test('show a Rider’s step only while it hunts', () => {
    expect(omensOf(...after('omens: yes\n>H....R'))).toEqual([]);
    expect(omensOf(...after('omens: yes\n>H....R', 'ring'))).toMatchObject([{ monster: 'rider', at: at(1, 5) }]);
  });

  test('call the Ring fatal near a Rider, and safe near a warg', () => {
    expect(fatalMoves(...after('omens: yes\n>.H.R'))).toEqual(['e', 'ring']);
    expect(fatalMoves(...after('omens: yes\n>.H.W'))).toEqual(['e', 'wait']);
  });
});

test.each([
  ['a warg on a boulder', '>H.oW', '', ['o']],
  ['a warg at a shut gate', '>pH.gW', '', ['g']],
  ['a hunting Rider at a pit', '>H.vR', 'ring', ['v']],
  ['a hunting Nazgûl at a wall', '>H.#N', 'ring', ['#']],
  ['no warg at a pit', '>H.vW', '', []],
  ['no warg that waits for a plate to be left', 'WpW..H>', 'wait', []],
  ['no warg on the last-seen square', 'WH.\n##.\n>..', 'ring e s', []],
  ['no still Rider', '>H.#R', '', []],
  ['never Gollum', '>H.#G', '', []],
])('snagged: %s', (_, map, actions, pieces) => {
  expect([...snagsOf(...after(map, actions)).values()].map(({ by }) => by)).toEqual(pieces);
});

test('a warg is not snagged at a gate that an orc holds open', () => {
  const [quest, state] = after('>H...gW#pO');
  const [orc, warg] = state.monsters;
  expect(snagsOf(quest, state).size).toBe(1);
  expect(snagsOf(quest, { ...state, monsters: [{ ...orc, col: 9 }, warg] }).size).toBe(0);
});
