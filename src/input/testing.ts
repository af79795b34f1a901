import { afterEach, beforeEach, vi } from 'vitest';
import { Repeater } from './repeater.ts';

export function useFakeTimers() {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());
}

/** A repeater whose target writes down what it is sent. A move that is tried is "e?", and the end of that "?". */
export function recording(overrides = {}) {
  const log = [];
  const repeater = new Repeater({
    press: (command) => log.push(command),
    preview: (move) => log.push(`${move ?? ''}?`),
    mayRepeat: () => true,
    mayPreview: () => true,
    ...overrides,
  });
  return { repeater, log };
}
