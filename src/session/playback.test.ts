import { expect, test, vi } from 'vitest';
import { FIELD, playing, useFakeTimers } from './testing.ts';

useFakeTimers();

function replay() {
  const tab = playing(FIELD);
  tab.act('e e s');
  tab.starter.watch(tab.session.game);
  const after = (ms) => {
    vi.advanceTimersByTime(ms);
    return [tab.snapshot().turn, tab.playback.running];
  };
  return { tab, playback: tab.playback, after };
}

test('a replay plays a turn every 380 ms, stops at its end, and plays again from the start', () => {
  const { playback, after } = replay();
  const toggles = [];
  playback.onToggle = () => toggles.push(playback.running);
  playback.play();
  playback.play();
  expect([after(379), after(1), after(760)]).toEqual([
    [0, true],
    [1, true],
    [3, false],
  ]);
  playback.toggle();
  expect([after(0), toggles]).toEqual([
    [0, true],
    [true, false, true],
  ]);
});

test.each([
  ['toggling', ({ playback }) => playback.toggle(), 1],
  ['a step forward', ({ playback }) => playback.step(1), 2],
  ['a step back', ({ playback }) => playback.step(-1), 0],
  ['going to a turn', ({ playback }) => playback.goTo(2), 2],
  ['taking over', ({ starter }) => starter.takeOver(), 1],
])('%s pauses it', (_, interrupt, turn) => {
  const { tab, playback, after } = replay();
  playback.play();
  after(380);
  interrupt(tab);
  expect(after(2000)).toEqual([turn, false]);
});

test('one step forward is a turn to animate, any other move is a jump, and there is no step past either end', () => {
  const { tab, playback } = replay();
  const heard = [];
  tab.session.subscribe(({ type }) => heard.push(type));
  playback.step(-1);
  playback.step(1);
  playback.goTo(3);
  playback.step(1);
  playback.step(-1);
  expect(heard).toEqual(['turn', 'jumped', 'jumped']);
});
