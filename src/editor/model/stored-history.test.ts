import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LocalStore } from '../../storage/local-store.ts';
import { memoryStorage } from '../../storage/testing.ts';
import { loadHistory, MAX_STORED_CHARS, storeHistory } from './stored-history.ts';

function storeOn(storage = memoryStorage()) {
  return new LocalStore(() => storage);
}

const historyOf = (texts, index = texts.length - 1) => ({ steps: texts.map((text, area) => ({ text, area })), index });

test('any history comes back as it was', () => {
  const text = fc.string({ unit: fc.constantFrom('.', '#', '\n', '😀', '😁') });
  const property = fc.property(fc.array(text, { minLength: 1 }), fc.nat(), (texts, pick) => {
    const [store, history] = [storeOn(), historyOf(texts, pick % texts.length)];
    storeHistory(store, 'a', history);
    expect(loadHistory(store, 'a', texts[history.index])).toEqual(history);
  });
  fc.assert(property, { seed: 1 });
});

test('it is not given to another draft, or to a text that has changed since', () => {
  const store = storeOn();
  storeHistory(store, 'a', historyOf(['@>', '@.>']));
  expect([loadHistory(store, 'b', '@.>'), loadHistory(store, 'a', '@#>')]).toEqual([undefined, undefined]);
});

test('small changes to a large map are all kept, and of large changes the nearest', () => {
  const storage = memoryStorage();
  const kept = (texts) => {
    storeHistory(storeOn(storage), 'a', historyOf(texts));
    return loadHistory(storeOn(storage), 'a', texts.at(-1)).steps.map(({ area }) => area);
  };
  expect(kept(Array.from({ length: 20 }, (_, step) => '#'.repeat(step).padEnd(MAX_STORED_CHARS, '.')))).toHaveLength(
    20,
  );
  expect(kept([...'abcde'].map((letter) => letter.repeat(MAX_STORED_CHARS * 0.4)))).toEqual([2, 3, 4]);
});

test('with no room it is dropped, and nothing counts as unsaved', () => {
  const storage = memoryStorage();
  const store = storeOn(storage);
  const troubles = [];
  store.subscribe(() => troubles.push(store.trouble));
  storeHistory(store, 'a', historyOf(['@>']));
  storage.room = 0;
  storeHistory(store, 'a', historyOf(['@>', '@.>']));
  expect([troubles, store.keys()]).toEqual([[], []]);
});

test('a damaged history is ignored', () => {
  const store = storeOn();
  storeHistory(store, 'a', historyOf(['@>', '@.>']));
  const [[key, raw]] = store.entries();
  store.put(key, raw.replace('"undo":[', '"undo":[null,'));
  expect(loadHistory(store, 'a', '@.>')).toBeUndefined();
});
