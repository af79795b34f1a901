import { expect, test } from 'vitest';
import { Listeners } from './listeners.ts';

test('listeners hear changes in order, until they unsubscribe', () => {
  const listeners = new Listeners();
  const heard = [];
  const stop = listeners.add((change) => heard.push(`a${change}`));
  listeners.add((change) => heard.push(`b${change}`));
  listeners.publish(1);
  stop();
  stop();
  listeners.publish(2);
  expect(heard).toEqual(['a1', 'b1', 'b2']);
});

test('a listener that is added during a change hears only the later ones', () => {
  const listeners = new Listeners();
  const heard = [];
  const stop = listeners.add(() => {
    stop();
    listeners.add((change) => heard.push(change));
  });
  listeners.publish(1);
  listeners.publish(2);
  expect(heard).toEqual([2]);
});

test('a listener that is removed during a change is not called, and the next one is', () => {
  const listeners = new Listeners();
  const heard = [];
  listeners.add(() => stop());
  const stop = listeners.add(() => heard.push('removed'));
  listeners.add(() => heard.push('kept'));
  listeners.publish();
  expect(heard).toEqual(['kept']);
});

test('one function may subscribe twice, and unsubscribe once', () => {
  const listeners = new Listeners();
  const heard = [];
  const listener = (change) => heard.push(change);
  listeners.add(listener);
  listeners.add(listener)();
  listeners.publish(1);
  expect(heard).toEqual([1]);
});
