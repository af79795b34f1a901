import { Preferences } from '../storage/settings.ts';
import { Adventure } from './adventure.ts';
import { Hints } from './hints.ts';
import { keep, type Storehouse } from './keeper.ts';
import { Outings } from './outings.ts';
import { Playback } from './replay.ts';
import { Walk } from './walk.ts';

/** The whole game but for its picture and its page. */
export interface App {
  readonly store: Storehouse;
  readonly preferences: Preferences;
  readonly adventure: Adventure;
  readonly outings: Outings;
  readonly walk: Walk;
  readonly hints: Hints;
  readonly playback: Playback;
}

export function createApp(store: Storehouse): App {
  const adventure = new Adventure();
  keep(adventure, store);
  return {
    store,
    preferences: new Preferences(store.device),
    adventure,
    outings: new Outings(adventure, store),
    walk: new Walk(adventure),
    hints: new Hints(adventure),
    playback: new Playback(adventure),
  };
}
