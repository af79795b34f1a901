import { isObject } from '../game/attempt.ts';
import { Listeners } from './listeners.ts';
import type { LocalStore } from './local-store.ts';

export interface Settings {
  readonly sound: boolean;
  readonly motion: 'system' | 'full' | 'reduced';
  readonly ascii: boolean;
  /** The side of the screen for the direction pad. */
  readonly pad: 'left' | 'right';
  /** The player's own key for a command: a position (`KeyI`) for a move, else a label. */
  readonly keys: Readonly<Record<string, string>>;
}

const KEY = 'settings';
const DEFAULTS: Settings = { sound: true, motion: 'system', ascii: false, pad: 'right', keys: {} };

function isSettings(item: Record<string, unknown>): item is Record<string, unknown> & Settings {
  return (
    typeof item.sound === 'boolean' &&
    typeof item.ascii === 'boolean' &&
    ['system', 'full', 'reduced'].includes(item.motion as string) &&
    ['left', 'right'].includes(item.pad as string) &&
    isObject(item.keys) &&
    Object.values(item.keys).every((key) => typeof key === 'string')
  );
}

export class SettingsStore {
  readonly #store: LocalStore;
  readonly #listeners = new Listeners();
  #now: Settings = DEFAULTS;

  constructor(store: LocalStore) {
    this.#store = store;
    this.reload();
  }

  get now(): Settings {
    return this.#now;
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  change(changes: Partial<Settings>): void {
    // Over what is stored, so that a change made in another tab is not taken back.
    this.#store.write(KEY, { ...(this.#store.read(KEY, isSettings) ?? this.#now), ...changes }, isSettings);
    this.reload();
  }

  reload(): void {
    this.#now = this.#store.read(KEY, isSettings) ?? DEFAULTS;
    this.#listeners.publish();
  }
}
