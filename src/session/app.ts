import { SettingsStore } from '../storage/settings.ts';
import { AutoWalk } from './auto-walk.ts';
import { startAutosave } from './autosave.ts';
import { GameStarter } from './game-starter.ts';
import { Hints } from './hints.ts';
import { Playback } from './playback.ts';
import { Preview } from './preview.ts';
import type { WithProgress } from './progress.ts';
import { Session } from './session.ts';
import { type SolverClient, WORKER_CLIENT } from './solver-client.ts';
import type { Stores } from './stores.ts';

/** Every part of the game that needs neither the DOM nor Phaser. */
export interface App {
  readonly stores: Stores;
  readonly settings: SettingsStore;
  readonly solver: SolverClient;
  readonly withProgress: WithProgress;
  readonly session: Session;
  readonly starter: GameStarter;
  readonly walk: AutoWalk;
  readonly hints: Hints;
  readonly playback: Playback;
  readonly preview: Preview;
}

export function createApp(stores: Stores, withProgress: WithProgress, solver: SolverClient = WORKER_CLIENT): App {
  const session = new Session();
  // First, since it may mark a game as assisted, which must then be saved.
  const hints = new Hints(session, solver);
  startAutosave(session, stores);
  const walk = new AutoWalk(session);
  return {
    stores,
    settings: new SettingsStore(stores.device),
    solver,
    withProgress,
    session,
    starter: new GameStarter(session, stores, withProgress),
    walk,
    hints,
    playback: new Playback(session),
    preview: new Preview(session, walk),
  };
}
