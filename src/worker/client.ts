// The page's side of the solver's worker, which is started by the first question.
import type { Answer, JobName, Question, Report } from './jobs.ts';
import { startWorker } from './start-worker.ts';

/** A cancelled job gets this long to finish, since ending the worker also throws away its tables. */
const GRACE_MS = 400;

export interface JobControls<Early = unknown> {
  /** Aborting rejects the answer with an AbortError, and stops the work. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (fraction: number) => void;
  /** Hears each answer that a job gives before its last. */
  readonly onEarlyAnswer?: (early: Early) => void;
}

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Resolves, with the last report if there was one, when the worker is free again. */
function runJob<Early>(name: JobName, question: unknown, controls: JobControls<Early>): Promise<Report | null> {
  const { signal, onProgress, onEarlyAnswer } = controls;
  if (signal?.aborted) return Promise.resolve(null);
  worker ??= startWorker();
  const running = worker;
  return new Promise((resolve) => {
    let grace: number | undefined;
    const cancel = (): void => {
      grace = window.setTimeout(() => end(null), GRACE_MS);
    };
    const finish = (report: Report | null): void => {
      clearTimeout(grace);
      signal?.removeEventListener('abort', cancel);
      resolve(report);
    };
    const end = (report: Report | null): void => {
      running.terminate();
      worker = undefined;
      finish(report);
    };
    signal?.addEventListener('abort', cancel);
    running.onerror = (event): void => {
      event.preventDefault();
      end({ failure: 'The solver did not load. Check the connection, or reload the page.' });
    };
    running.onmessage = ({ data }: MessageEvent<Report>): void => {
      if ('answer' in data || 'failure' in data) finish(data);
      else if (signal?.aborted) return;
      else if ('progress' in data) onProgress?.(data.progress);
      else onEarlyAnswer?.(data.early as Early);
    };
    running.postMessage({ name, question });
  });
}

export function askWorker<Name extends JobName>(
  name: Name,
  question: Question<Name>,
  controls: JobControls<Answer<Name>> = {},
): Promise<Answer<Name>> {
  const { signal } = controls;
  const done = queue.then(() => runJob(name, question, controls));
  queue = done.catch(() => {});
  return new Promise((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason), { once: true });
    done.then((report) => {
      if (report && 'answer' in report) resolve(report.answer as Answer<Name>);
      else reject(report && 'failure' in report ? new Error(report.failure) : signal?.reason);
    }, reject);
  });
}

export function workerIsUp(): boolean {
  return worker !== undefined;
}

export function wasCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}
