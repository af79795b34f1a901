import { askWorker, workerIsUp } from '../worker/client.ts';

/** How a session reaches the solver and the generator. The page uses a web worker; tests answer in their own thread. */
export interface SolverClient {
  readonly ask: typeof askWorker;
  /** Whether it has been started, so that a question costs no download. */
  isRunning(): boolean;
}

export const WORKER_CLIENT: SolverClient = { ask: askWorker, isRunning: workerIsUp };
