import { describe, expect, test } from 'vitest';
import { begin, play } from '../game/testing.ts';
import { mustRead } from '../quest/read.ts';
import { fatalMoves, omensOf } from './danger.ts';
import { Dice, firstChoice } from './dice.ts';
import { everyPick } from './every-pick.ts';
import { advance } from './position.ts';
import { setUp } from './setup.ts';
import { visibleGrid } from './state.ts';
import { step } from './turn.ts';

/** Every board that one action can lead to, in the order of the picks. */
function outcomes(text, action) {
  const quest = mustRead(text);
  const start = setUp(quest, firstChoice);
  const boards = everyPick((pick) => visibleGrid(step(quest, start, action, pick).state).join('/'));
  return Array.from(boards, ([board]) => board);
}

describe('the hero', () => {
  test.each([...'#bMT~f'])('cannot enter %s', (solid) => {
    expect(play(`>.@${solid}`, 'e')).toMatchObject({ refused: 'occupied', turn: 0 });
  });
  test('crushes a bush for good', () => expect(play('@u.>', 'e e').grid).toEqual(['..@>']));
  test('needs a key for a door', () => expect(play('@d>', 'e').refused).toBe('locked'));
  test('spends a key on each door', () =>
    expect(play('@kdd>', 'e e e')).toMatchObject({ grid: ['..@d>'], keys: 0, refused: 'locked' }));
  test('slips diagonally between two solids', () => expect(play('H#\n#.\n>.', 'se').grid).toEqual(['.#', '#H', '>.']));
  test('has no diagonal with four moves', () => expect(play('@.\n..\n>.', 'se').refused).toBe('not-adjacent'));
  test('does not wrap round', () => expect(play('@.>', 'w').refused).toBe('out-of-bounds'));
  test('waits only where that is allowed', () => {
    expect(play('@.>', 'wait').refused).toBe('not-allowed');
    expect(play('wait: yes\n@.>', 'wait').turn).toBe(1);
  });
  test.each([
    ['9,9', 'out-of-bounds'],
    ['1,1', 'occupied'],
    ['1,3', 'occupied'],
    ['1,6', 'occupied'],
    ['1,4', 'locked'],
    ['1,5', 'not-adjacent'],
  ])('is refused %s first as %s', (square, refusal) => expect(play('@.#d.O>', square).refused).toBe(refusal));
});

describe('winning and losing', () => {
  test('a goal is stood on', () => expect(play('HD', 'e').status).toBe('won'));
  test('a fountain is stood beside', () => expect(play('@.f', 'e').status).toBe('won'));
  test('beside means diagonally only with eight moves', () => {
    expect(play('H..\n..f', 'e').status).toBe('won');
    expect(play('@..\n..f', 'e').status).toBe('playing');
  });
  test('nothing is judged before the first turn', () => expect(play('f@W').status).toBe('playing'));
  test('a wait beside the fountain wins', () => expect(play('wait: yes\nf@', 'wait').status).toBe('won'));
  test('a win comes before the monsters move', () =>
    expect(play('H>.W', 'e')).toMatchObject({ status: 'won', grid: ['.H.W'] }));
  test('the ending names every kind beside the hero, in turn order', () => {
    const { caughtBy, message } = play('wait: yes\n>#WHO', 'wait');
    expect(caughtBy).toEqual(['orc', 'warg']);
    expect(message).toMatch(/orc.*warg/);
  });
  test('the hero may step beside a monster that moves off', () =>
    expect(outcomes('>H.O.', 'e')).toEqual(['>.HO.', '>.H.O']));
  test('quitting is not a turn, and ends everything', () => {
    expect(play('@.>', 'quit e')).toMatchObject({ status: 'quit', turn: 0, refused: 'game-over' });
  });
  test('the turn past the 100,000th is refused, but quitting is not', () => {
    const { quest, position } = begin('@.>');
    const at = (turn, action) => advance(quest, new Dice('1'), { ...position, turn }, action).refusal?.reason;
    expect([at(99_999, 'e'), at(100_000, 'e'), at(100_000, 'w'), at(100_000, 'quit')]).toEqual([
      undefined,
      'not-allowed',
      'out-of-bounds',
      undefined,
    ]);
  });
});

describe('passages and the teleporter', () => {
  const TWO = 'wait: yes\n[A]\n@kuX\n[B]\nX.#>';
  test('passages pair off in reading order', () => expect(play('X#X#X@#X.>', 'w').grid).toEqual(['X#X#X.#@.>']));
  test('keys are carried, and an area keeps its state', () => {
    expect(play(TWO, 'e e e e w')).toMatchObject({ area: 'A', keys: 1, grid: ['...@'] });
  });
  test('waiting does not set a passage off', () => expect(play(TWO, 'e e e wait').area).toBe('B'));
  test('only the monsters of the area arrived in move', () => {
    expect(play('[A]\n>@X..W\n[B]\nX....W', 'e').grid).toEqual(['@...W.']);
    expect(play('[A]\n>@X...W\n[B]\nX.', 'e e w').grid).toEqual(['>.@..W.']);
  });
  test('the teleporter passes bushes, but no door or wall', () => {
    expect(outcomes('.#@tu.d.>', 'e')).toEqual(['.#@tu.d.>', '.#.tu@d.>']);
  });
  test('with nowhere to send the hero it rolls no dice', () => {
    const game = begin('@X#Xt#>');
    for (const move of ['e', 'e']) game.act(move);
    expect(game.position).toMatchObject({ drawn: 0, state: { hero: { col: 5 } } });
  });
});

describe('monsters', () => {
  test('a Nazgûl lands on its own or any empty square', () => {
    expect(outcomes('>H.#.uN', 'e')).toEqual(['>NH#.u.', '>.H#Nu.', '>.H#.uN']);
  });
  test('an orc stays or takes an empty neighbour', () =>
    expect(outcomes('>H.#.Ok', 'e')).toEqual(['>.H#O.k', '>.H#.Ok']));
  test('a pick among one still draws', () => {
    const game = begin('>H.#O');
    game.act('e');
    expect(game.position.drawn).toBe(1);
  });
  test('a bush stops a warg', () => expect(play('>..H.uW', 'w').grid).toEqual(['>.H..uW']));
  test.each([
    ['the diagonal first', 'H...\n....\n>..W', 'H.../..W./>...'],
    ['then the longer distance', 'H...\n..#.\n>..W', 'H.../..#./>.W.'],
    ['then the other', 'H...\n..#.\n>.#W', 'H.../..#W/>.#.'],
    ['east or west on a tie', 'H..\n.#.\n>.W', 'H../.#./>W.'],
    ['and never goes round', 'H.#W\n>...', 'H.#W/>...'],
  ])('a warg tries %s', (_, map, after) => expect(outcomes(`wait: yes\n${map}`, 'wait')).toEqual([after]));
  test('each sees where the earlier ones went', () => {
    expect(play('wait: yes\n>H...WW', 'wait').grid).toEqual(['>H..WW.']);
    expect(play('wait: yes\nWW...H>', 'wait').grid).toEqual(['W.W..H>']);
  });
});

describe('omens', () => {
  test('a monster goes to its omen', () => {
    const text = 'omens: yes\nwait: yes\n>H#......N';
    const [{ col }] = play(text).omens;
    expect(play(text, 'wait').grid[0].indexOf('N') + 1).toBe(col);
  });
  test('and stays if the hero stands there', () => expect(outcomes('omens: yes\n.H#N>', 'w')[0]).toBe('H.#N>'));
  test('mark the steps that end in capture, and where a warg may go', () => {
    const { quest, state } = begin('omens: yes\nwait: yes\n>.H..W');
    expect(fatalMoves(quest, state)).toEqual(['e']);
    expect(omensOf(quest, state)).toEqual([
      { type: 'may', monster: 'warg', from: { row: 1, col: 6 }, at: { row: 1, col: 5 } },
    ]);
    expect(fatalMoves({ ...quest, omens: false }, state)).toEqual([]);
  });
  test('mark a teleporter only if every landing is fatal', () => {
    const fatal = (map) => fatalMoves(...['quest', 'state'].map((part) => begin(`omens: yes\n${map}`)[part]));
    expect(fatal('tHW#>')).toEqual(['w']);
    expect(fatal('.utHW#>')).toEqual([]);
  });
});

describe('cheats', () => {
  const MAP = 'cheats: yes\n#...N\n.H.O.\n>...D';
  test('are off unless the quest allows them', () => expect(play('H.D', 'cheat-win').refused).toBe('not-allowed'));
  test('win goes to the first goal and moves nobody else', () => {
    expect(play(MAP, 'cheat-win')).toMatchObject({ status: 'won', turn: 1, grid: ['#...N', '...O.', 'H...D'] });
  });
  test('a monster comes to the first empty neighbour', () => {
    expect(play(MAP, 'cheat-orc')).toMatchObject({ caughtBy: ['orc'], grid: ['#O..N', '.H...', '>...D'] });
    expect(play(MAP, 'cheat-nazgul').caughtBy).toEqual(['nazgul']);
  });
  test('one that cannot be carried out is refused', () =>
    expect(play('cheats: yes\nH.f', 'cheat-win').refused).toBe('not-allowed'));
});

test('the seeds "1" and "11" roll different dice', () => {
  expect(new Dice('1').pick(0, 1e9)).not.toBe(new Dice('11').pick(0, 1e9));
});
