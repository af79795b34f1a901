import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { connectedGamepads, watchForGamepads } from './gamepad-watch.ts';

let page = {};

beforeEach(() => {
  vi.useFakeTimers();
  const window = Object.assign(new EventTarget(), { setTimeout });
  const document = Object.assign(new EventTarget(), { hidden: false });
  page = { window, document, gamepads: [null], onConnected: vi.fn(), listens: false };
  for (const [method, listens] of Object.entries({ addEventListener: true, removeEventListener: false })) {
    window[method] = (type, listener) => {
      if (type === 'gamepadconnected') page.listens = listens;
      EventTarget.prototype[method].call(window, type, listener);
    };
  }
  vi.stubGlobal('window', window);
  vi.stubGlobal('document', document);
  vi.stubGlobal('navigator', { getGamepads: () => page.gamepads });
  watchForGamepads(page.onConnected);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const send = (type) => page.window.dispatchEvent(new Event(type));

function shareListening(seconds) {
  let listening = 0;
  for (let tick = 0; tick < seconds * 20; tick++) {
    listening += Number(page.listens);
    vi.advanceTimersByTime(50);
  }
  return listening / seconds / 20;
}

function setHidden(hidden) {
  page.document.hidden = hidden;
  page.document.dispatchEvent(new Event('visibilitychange'));
  vi.advanceTimersByTime(1);
}

test('a page that has just been opened listens for five minutes, and then for a quarter of the time', () => {
  expect([shareListening(300), shareListening(60)]).toEqual([1, 0.25]);
});

test.each(['keydown', 'pointerdown'])('after a %s it listens for ten seconds', (type) => {
  send(type);
  expect([shareListening(10), shareListening(60)]).toEqual([1, 0.25]);
});

test('a hidden page does not listen, and begins again when it is shown', () => {
  setHidden(true);
  expect([shareListening(60), vi.getTimerCount()]).toEqual([0, 0]);
  setHidden(false);
  expect(shareListening(60)).toBe(1);
});

test('a gamepad that connects during a rest is found within a second', () => {
  vi.advanceTimersByTime(300_001);
  page.gamepads = [{ connected: true }];
  send('gamepadconnected');
  expect(page.onConnected).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  expect(page.onConnected).toHaveBeenCalledOnce();
});

test('once there has been a gamepad, it listens for good', () => {
  send('gamepadconnected');
  send('keydown');
  expect(shareListening(400)).toBe(1);
  send('gamepadconnected');
  expect(page.onConnected).toHaveBeenCalledTimes(2);
});

test('a frame that is denied gamepads has none', () => {
  navigator.getGamepads = () => {
    throw new DOMException('Denied', 'SecurityError');
  };
  expect(connectedGamepads()).toEqual([]);
});
