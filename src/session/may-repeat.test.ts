import { expect, test, vi } from 'vitest';
import { Repeater } from '../input/repeater.ts';
import { mayRepeat } from './may-repeat.ts';
import { runCommand } from './run-command.ts';
import { FIELD, openTab, playing, useFakeTimers } from './testing.ts';

useFakeTimers();

/** Holds a key until it stops repeating, and gives the number of presses. */
function hold(tab, command) {
  let presses = 0;
  const press = () => {
    presses++;
    runCommand(tab, command);
  };
  new Repeater({ press, mayRepeat: () => mayRepeat(tab.session, command) }).hold('key', command);
  vi.advanceTimersByTime(5000);
  return presses;
}

test.each([
  ['after one bump into a wall', '>@..#', '1', 3, 2],
  ['before it pushes a boulder', '>@..o..', '1', 2, 2],
  ['after a passage', '[A]\n@.X>\n[B]\nX.....', '1', 2, 2],
  ['after a teleport', '@.t.......\n#########>', '1', 2, 2],
  ['three squares from an orc', 'H.......>\n######M##\n#####MOM#\n######M##', '1', 3, 3],
  ['three squares from a warg', 'H.......>\n######M##\n#####MWM#\n######M##', '1', 3, 3],
  // Under these dice the Nazgûl keeps to its square, beside the fourth.
  ['before a fatal step, however near a Nazgûl', 'omens: yes\nmoves: 4\nHkkkkkk>\n###N####', '2', 2, 2],
])('a held step stops %s', (_, text, seed, presses, turn) => {
  const tab = playing(text, seed);
  expect(hold(tab, 'e')).toBe(presses);
  expect(tab.snapshot()).toMatchObject({ turn, status: 'playing' });
});

test('neither the Ring nor a step while it is on is repeated', () => {
  const tab = playing(`ring: 2\n${FIELD}`);
  expect([mayRepeat(tab.session, 'ring'), hold(tab, 'ring'), hold(tab, 'e')]).toEqual([false, 1, 1]);
  expect(tab.snapshot().ring).toEqual({ uses: 1, turns: 2 });
});

test('a held step stops at the end of the game', () => expect(hold(playing('@..>.'), 'e')).toBe(3));

test('held undo stops at a restart, and held redo at the last turn', () => {
  const tab = playing(FIELD);
  tab.act('s');
  tab.session.restart();
  tab.act('e e e');
  expect([hold(tab, 'undo'), tab.session.activeGame.history.current, hold(tab, 'redo')]).toEqual([3, 1, 3]);
});

test.each(['hint', 'look', 'restart', 'menu', 'help', 'destination'])('%s never repeats', (command) => {
  expect(mayRepeat(playing(FIELD).session, command)).toBe(false);
});

test('in a replay only stepping repeats, and on the Title nothing does', () => {
  const tab = playing(FIELD);
  tab.starter.watch(tab.session.game);
  const repeating = ({ session }) => ['e', 'w', 'n', 'wait', 'undo', 'redo'].filter((each) => mayRepeat(session, each));
  expect([repeating(tab), repeating(openTab())]).toEqual([['e', 'w', 'undo', 'redo'], []]);
});
