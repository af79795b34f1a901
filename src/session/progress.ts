// Long work that the player can watch and cancel.
import type { OnProgress } from '../game/attempt.ts';
import type { JobControls } from '../worker/client.ts';

/** Runs a job in a way that lets the player see its progress, under a title, and cancel it. */
export type WithProgress = <Result>(title: string, job: (controls: JobControls) => Promise<Result>) => Promise<Result>;

/** Work in the page's own thread stops this often, so that the page can draw and hear a press. */
const SLICE_MS = 40;

/** Plays a saved or recorded game through, which for the longest takes many seconds. */
export function loadGame<Result>(
  withProgress: WithProgress,
  load: (onProgress: OnProgress) => Promise<Result>,
): Promise<Result> {
  return withProgress('Opening the game…', ({ signal, onProgress }) => {
    let sliceEnds = performance.now() + SLICE_MS;
    const pause = async (fraction: number): Promise<void> => {
      onProgress?.(fraction);
      await new Promise((resume) => setTimeout(resume));
      signal?.throwIfAborted();
      sliceEnds = performance.now() + SLICE_MS;
    };
    return load((fraction) => (performance.now() < sliceEnds ? undefined : pause(fraction)));
  });
}
