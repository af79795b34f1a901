import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { mustRead } from '../../quest/read.ts';
import { JOBS } from '../../worker/jobs.ts';
import { SolverRunner } from './solver-runner.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Its solver takes a second over each job, and can be cancelled as the worker can. */
function setUp(jobs = JOBS) {
  const asked = [];
  const ask = async (name, quest, { signal, onProgress, onEarlyAnswer }) => {
    asked.push(`${name} ${quest.areas[0].rows}`);
    await new Promise((resolve, reject) => {
      setTimeout(resolve, 1000);
      signal.addEventListener('abort', () => reject(signal.reason));
    });
    return jobs[name](quest, onProgress, onEarlyAnswer);
  };
  const runner = new SolverRunner({ ask }, ({ message }) => `Sorry: ${message}`);
  const shown = [];
  runner.onChange = () => shown.push(Object.keys(runner.answers).join());
  return { runner, asked, shown, check: (text) => runner.check(mustRead(text)) };
}

test('of quick changes only the last is searched, and its verdict is shown before its odds', async () => {
  const { runner, asked, shown, check } = setUp();
  check('@>');
  await vi.advanceTimersByTimeAsync(100);
  check('@.>');
  await vi.runAllTimersAsync();
  expect(asked).toEqual(['verdict @.>', 'odds @.>']);
  expect(shown).toEqual(['verdict', 'verdict,odds']);
  expect(runner.answers.verdict.result).toBe('winnable');
});

test('a change cancels the search under way, and an unwinnable quest gets no odds', async () => {
  const { runner, asked, shown, check } = setUp();
  check('@.>');
  await vi.advanceTimersByTimeAsync(500);
  check('@#>');
  await vi.runAllTimersAsync();
  expect(asked).toEqual(['verdict @.>', 'verdict @#>']);
  expect([shown, runner.answers.verdict.result]).toEqual([['verdict'], 'unwinnable']);
});

test('the answers outlast a new title, but not an error in the text', async () => {
  const { runner, check } = setUp();
  check('@.>');
  await vi.runAllTimersAsync();
  check('title: New\n@.>');
  expect(runner.answers.verdict.result).toBe('winnable');
  runner.check(null);
  expect(runner.answers).toEqual({});
});

test('a search that was stopped for a game starts again afterwards', async () => {
  const { runner, shown, check } = setUp();
  check('@#>');
  await vi.advanceTimersByTimeAsync(500);
  runner.stop();
  await vi.runAllTimersAsync();
  expect(shown).toEqual([]);
  check('@#>');
  await vi.runAllTimersAsync();
  expect(shown).toEqual(['verdict']);
});

test('an early verdict is shown until the last one takes its place', async () => {
  const verdict = (_quest, _onProgress, onEarlyAnswer) => {
    onEarlyAnswer({ result: 'unknown' });
    return { result: 'unwinnable' };
  };
  const { runner, check } = setUp({ verdict });
  const results = [];
  runner.onChange = () => results.push(runner.answers);
  check('@.>');
  await vi.runAllTimersAsync();
  expect(results).toEqual([{ verdict: { result: 'unknown' }, isEarly: true }, { verdict: { result: 'unwinnable' } }]);
});

test('a failure is described', async () => {
  const { runner, check } = setUp({ verdict: () => Promise.reject(new Error('no worker')) });
  check('@.>');
  await vi.runAllTimersAsync();
  expect(runner.answers).toEqual({ failure: 'Sorry: no worker' });
});
