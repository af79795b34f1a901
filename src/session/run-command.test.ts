import { expect, test, vi } from 'vitest';
import { runCommand } from './run-command.ts';
import { FIELD, playing, useFakeTimers } from './testing.ts';

useFakeTimers();

function turnsAfter(tab, commands) {
  return commands.map((command) => {
    runCommand(tab, command);
    return tab.snapshot().turn;
  });
}

test('in play, commands move, undo, redo and restart; looking around and a hint cost no turn', async () => {
  const tab = playing(FIELD);
  expect(turnsAfter(tab, ['e', 'wait', 'undo', 'redo', 'look'])).toEqual([1, 2, 1, 2, 2]);
  expect(tab.session.message.text).toContain('North-west: ground.');
  runCommand(tab, 'hint');
  await vi.runAllTimersAsync();
  expect(tab.session.message.hint).toMatchObject({ kind: 'idea' });
  expect(turnsAfter(tab, ['restart'])).toEqual([0]);
});

test('after the end a move is ignored, and undo still works', () => {
  const tab = playing('@>');
  const ending = tab.act('e');
  runCommand(tab, 'w');
  expect(tab.snapshot()).toEqual(ending);
  expect(turnsAfter(tab, ['undo'])).toEqual([0]);
});

test('in a replay, east and redo step on, west and undo step back, and wait plays', () => {
  const tab = playing(FIELD);
  tab.act('s s s');
  tab.starter.watch(tab.session.game);
  expect(turnsAfter(tab, ['e', 'redo', 's', 'restart', 'w', 'undo', 'wait'])).toEqual([1, 2, 2, 2, 1, 0, 0]);
  expect([tab.playback.running, tab.snapshot().assisted]).toEqual([true, false]);
});

test('looking around at a lost ending keeps its cause, and is no help', () => {
  const tab = playing('>H..W');
  const { message } = tab.act('e');
  runCommand(tab, 'look');
  expect(tab.snapshot()).toMatchObject({ message: expect.stringContaining(`${message} Map`), assisted: false });
});
