// Takes the place of src/worker/start-worker.ts: this worker's code is a string in the page.
import InlineWorker from '../worker/worker.ts?worker&inline';

export function startWorker(): Worker {
  return new InlineWorker();
}
