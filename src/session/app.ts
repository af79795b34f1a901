import { SettingsStore } from '../storage/settings.ts';
import { AutoWalk } from './auto-walk.ts';
import { type Stores, startAutosave } from './autosave.ts';
import { GameStarter } from './game-starter.ts';
import { Hints } from './hints.ts';
import { Playback } from './playback.ts';
import { Preview } from './preview.ts';
import { Session } from './session.ts';
import { type SolverClient, WORKER_CLIENT } from './solver-client.ts';

/** Every part of the game that needs neither the DOM nor Phaser. */
export interface App {
  readonly stores: Stores;
  readonly settings: SettingsStore;
  readonly solver: SolverClient;
  readonly session: Session;
  readonly starter: GameStarter;
  readonly walk: AutoWalk;
  readonly hints: Hints;
  readonly playback: Playback;
  readonly preview: Preview;
}

export function createApp(stores: Stores, solver: SolverClient = WORKER_CLIENT): App {
  const session = new Session();
  startAutosave(session, stores);
  const walk = new AutoWalk(session);
  return {
    stores,
    settings: new SettingsStore(stores.device),
    solver,
    session,
    starter: new GameStarter(session, stores),
    walk,
    hints: new Hints(session, solver),
    playback: new Playback(session),
    preview: new Preview(session, walk),
  };
}
