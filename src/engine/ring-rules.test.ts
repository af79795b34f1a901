// The rules of the Ring and its pieces that the worked games leave out.
import { describe, expect, test } from 'vitest';
import { begin, play } from '../game/testing.ts';
import { mustRead } from '../quest/read.ts';
import { firstChoice } from './dice.ts';
import { everyPick } from './every-pick.ts';
import { setUp } from './setup.ts';
import { visibleGrid } from './state.ts';
import { step } from './turn.ts';

const board = (text, actions) => play(text, actions).grid.join('/');

/** Every board that one action can lead to, in the order of the picks. */
function outcomes(text, action) {
  const quest = mustRead(text);
  const start = setUp(quest, firstChoice);
  const boards = everyPick((pick) => visibleGrid(step(quest, start, action, pick).state).join('/'));
  return Array.from(boards, ([each]) => each);
}

describe('a boulder', () => {
  test('is pushed diagonally', () => expect(board('H..\n.o.\n>..', 'se')).toBe('.../.H./>.o'));
  test.each([...'ukdtDfWRg'])('is not pushed onto %s', (piece) => {
    expect(play(`>pHo${piece}`, 'e')).toMatchObject({ refused: 'occupied', turn: 0 });
  });
  test('is not pushed off the map', () => expect(play('>Ho', 'e').refused).toBe('occupied'));
  test('is occupied from afar', () => expect(play('H.o.>', '1,3').refused).toBe('occupied'));
  test('is not pushed by a monster', () => expect(board('wait: yes\n>H..oW', 'wait')).toBe('>H..oW'));
  test('goes into a gate that the hero holds open until then', () => expect(board('Hpog>', 'e e')).toBe('.pHo>'));
});

describe('gates', () => {
  test('let in the one who stands on a plate beside them', () => {
    expect(board('Hpg.>', 'e e')).toBe('.pH.>');
    expect(board('wait: yes\nWpg...H>', 'wait wait')).toBe('.pW...H>');
  });
  test('answer only to the plates of their own area', () => {
    expect(play('[A]\n@op\nX##\n[B]\nXg>p', 'e w s e').refused).toBe('locked');
  });
  test('are judged afresh for each monster', () => {
    expect(board('wait: yes\nmoves: 4\n>H...pW\n#....gW', 'wait')).toBe('>H...W./#....W.');
  });
  test('make no event in an area that has none', () => {
    const game = begin('Hp.>');
    game.act('e');
    expect(game.events.map(({ type }) => type)).toEqual(['hero-moved']);
  });
});

describe('a random square', () => {
  test('for a Nazgûl is a plate or an open gate, but no pit, boulder or shut gate', () => {
    expect(outcomes('wait: yes\n>H#pgvoN', 'wait')).toEqual(['>H#Ngvo.', '>H#pgvoN']);
    expect(outcomes('>Hp#gN', 'e')).toEqual(['>NH#g.', '>.H#N.', '>.H#gN']);
  });
  test('for an orc is never a pit', () => expect(outcomes('wait: yes\n>H#vO', 'wait')).toEqual(['>H#vO']));
  test.each([...'vog'])('for a teleporter is not beyond %s', (piece) => {
    expect(outcomes(`>p#Ht${piece}.`, 'e')).toEqual([`>p#Ht${piece}.`]);
  });
});

describe('a pit', () => {
  test('is ground for the next monster of the same turn', () => {
    expect(board('moves: 4\nwait: yes\n>H..vW\n####W#', 'wait')).toBe('>H..W./####.#');
  });
  test('takes a warg that is lured by the Ring', () => expect(board('ring: 1\n>HvW', 'ring')).toBe('>H..'));
  test('is passed over by a hunting Nazgûl', () => {
    expect(board('ring: 1\nH...\n..v.\n>..N', 'ring')).toBe('H.../..v./>.N.');
  });
});

describe('the Ring', () => {
  test('wins beside a fountain', () => expect(play('ring: 1\nf@', 'ring').status).toBe('won'));
  test.each([...'WOG'])('hides the hero from %s for four turns', (monster) => {
    const text = `ring: 1\nwait: yes\n>H${monster}`;
    expect(play(text, 'ring wait wait wait').status).toBe('playing');
    expect(play(text, 'ring wait wait wait wait').status).toBe('lost');
  });
  test('leaves only those who see it in the ending', () => {
    expect(play('ring: 1\n>#WHR', 'ring').caughtBy).toEqual(['rider']);
  });
  test('may be put on again as soon as it is off', () => {
    expect(play('ring: 2\nwait: yes\n>HW', 'ring wait wait wait ring')).toMatchObject({ status: 'playing', turn: 5 });
  });
  test('stills the wargs of another area', () => {
    expect(board('ring: 1\n[A]\n>HX\n[B]\nX...W', 'ring e')).toBe('H...W');
  });
  test('has the Nazgûl roll nothing, and follow its old omen afterwards', () => {
    const game = begin('ring: 1\nwait: yes\nomens: yes\n>H#.........N');
    const [{ omen }] = game.state.monsters;
    for (const move of ['ring', 'wait', 'wait', 'wait']) game.act(move);
    expect(game.position).toMatchObject({ drawn: 1, state: { monsters: [{ col: 9, omen }] } });
    game.act('wait');
    expect(game.state.monsters[0]).toMatchObject(omen);
  });
});

describe('Gollum', () => {
  test('mirrors a diagonal', () => expect(board('..#...\nH.#.G>', 'ne')).toBe('.H#G../..#..>'));
  test.each(['wait', 'ring'])('stays on %s', (move) =>
    expect(board('wait: yes\nring: 1\n>H#.G.', move)).toBe('>H#.G.'),
  );
  test('copies the step onto a passage', () => expect(board('[A]\n>HX\n[B]\nX...G', 'e')).toBe('H..G.'));
  test('copies the step onto a teleporter', () => expect(outcomes('>#Ht#.G', 'e')).toEqual(['>#Ht#G.']));
  test('does not win on the way onward', () => expect(board('H.#>G', 'e')).toBe('.H#>G'));
  test('wins with a monster beside the hero, and before another Gollum moves', () => {
    expect(play('H.R#DG#.G', 'e')).toMatchObject({ status: 'won', grid: ['.HR#G.#.G'] });
  });
});
