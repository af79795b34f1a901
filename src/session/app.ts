import { SettingsStore } from '../storage/settings.ts';
import { type Stores, startAutosave } from './autosave.ts';
import { GameStarter } from './game-starter.ts';
import { Hints } from './hints.ts';
import { Playback } from './playback.ts';
import { Session } from './session.ts';
import { type SolverClient, WORKER_CLIENT } from './solver-client.ts';
import { Walk } from './walk.ts';

/** The whole game but for its picture and its page. */
export interface App {
  readonly stores: Stores;
  readonly settings: SettingsStore;
  readonly session: Session;
  readonly starter: GameStarter;
  readonly walk: Walk;
  readonly hints: Hints;
  readonly playback: Playback;
}

export function createApp(stores: Stores, solver: SolverClient = WORKER_CLIENT): App {
  const session = new Session();
  startAutosave(session, stores);
  return {
    stores,
    settings: new SettingsStore(stores.device),
    session,
    starter: new GameStarter(session, stores),
    walk: new Walk(session),
    hints: new Hints(session, solver),
    playback: new Playback(session),
  };
}
