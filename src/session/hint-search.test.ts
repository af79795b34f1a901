import { describe, expect, test, vi } from 'vitest';
import { FIELD, playing, useFakeTimers } from './testing.ts';

useFakeTimers();

describe('the search begins before the player asks', () => {
  function afterFirstMove(text = FIELD) {
    const tab = playing(text);
    tab.solver.paused = true;
    tab.hints.allowEarlyStart();
    vi.advanceTimersByTime(5000);
    expect(tab.solver.asked, 'before the first move').toEqual([]);
    tab.act('e');
    return tab;
  }
  const pause = () => vi.advanceTimersByTimeAsync(100);

  test('at a pause, and shows nothing until the hint is asked for', async () => {
    const tab = afterFirstMove();
    tab.act('e e');
    await pause();
    tab.solver.waiting[0].finish();
    await vi.advanceTimersByTimeAsync(5000);
    expect(tab.snapshot()).toMatchObject({ message: 'You step east.', assisted: false });
    await tab.hints.request();
    await tab.hints.request();
    expect(tab.session.message.text).toContain('you can win in 7 turns');
    expect(tab.solver.asked).toEqual(['hint']);
  });

  test('in a puzzle, as soon as the first move is possible', async () => {
    const tab = playing(`seed: 1\n${FIELD}`);
    await pause();
    expect(tab.solver.asked).toEqual([]);
    tab.hints.allowEarlyStart();
    await pause();
    expect(tab.solver.asked).toEqual(['hint']);
  });

  test('but its answer is not given for another turn', async () => {
    const tab = afterFirstMove();
    await pause();
    tab.solver.waiting[0].finish();
    tab.solver.paused = false;
    tab.act('e');
    await tab.hints.request();
    await tab.hints.request();
    expect(tab.session.message.text).toContain('you can win in 8 turns');
  });

  test('and a request lets it run for as long as it needs', async () => {
    const tab = afterFirstMove();
    await pause();
    const done = tab.hints.request();
    await vi.advanceTimersByTimeAsync(5000);
    tab.solver.waiting[0].finish();
    await done;
    expect([tab.snapshot().assisted, tab.solver.asked]).toEqual([true, ['hint']]);
  });

  test('and its failure is not told, nor kept', async () => {
    const tab = afterFirstMove();
    await pause();
    tab.solver.waiting[0].reject(new Error('The solver did not load.'));
    await pause();
    expect(tab.session.message.text).toBe('You step east.');
    tab.solver.paused = false;
    await tab.hints.request();
    expect(tab.snapshot().assisted).toBe(true);
  });

  test('but never again in a quest where it took over a second', async () => {
    const tab = afterFirstMove();
    await vi.advanceTimersByTimeAsync(1100);
    tab.act('e');
    await pause();
    expect(tab.solver.asked).toEqual(['hint']);
  });

  test('but not on a large map', async () => {
    const tab = afterFirstMove(`H${'.'.repeat(39)}\n${`${'.'.repeat(40)}\n`.repeat(38)}${'.'.repeat(39)}>`);
    await pause();
    expect(tab.solver.asked).toEqual([]);
  });
});

describe('what one hint has proved', () => {
  const WRONG_DOOR = 'seed: 1\n..d.@k.d>';
  const wayBack = async (tab) => {
    await tab.hints.request();
    return tab.session.message.offer?.label;
  };

  test('is not searched for again as a lost game goes on, but is after an undo', async () => {
    const tab = playing(WRONG_DOOR);
    tab.act('e w w w w');
    await wayBack(tab);
    tab.act('w e');
    expect([await wayBack(tab), tab.solver.asked]).toEqual(['Go back to turn 3', ['hint']]);
    tab.session.undo(4);
    expect([await wayBack(tab), tab.session.message.hint.kind]).toEqual([undefined, 'idea']);
  });

  test('spares the search of a turn that had a win, unless the game has gone another way', async () => {
    const tab = playing(WRONG_DOOR);
    const ask = vi.spyOn(tab.solver, 'ask');
    tab.act('e w w');
    await wayBack(tab);
    tab.act('w');
    expect(await wayBack(tab)).toBe('Go back to turn 3');
    tab.session.undo(3);
    await wayBack(tab);
    tab.session.undo();
    tab.act('w e e w w w');
    expect(await wayBack(tab)).toBe('Go back to turn 5');
    expect(ask.mock.calls.map(([, { knownWinnable }]) => knownWinnable)).toEqual([undefined, 3, undefined, undefined]);
  });
});
