/** A game in one file has src/bundle/start-worker.ts in this file's place. */
export function startWorker(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}
