import { isObject } from '../game/attempt.ts';
import { Listeners } from './listeners.ts';
import { KEEP_OURS, type LocalStore } from './local-store.ts';

export interface Settings {
  readonly sound: boolean;
  readonly motion: 'system' | 'full' | 'reduced';
  readonly ascii: boolean;
  /** The side of the screen for the direction pad. */
  readonly pad: 'left' | 'right';
  /** The player's own key for a command: a position (`KeyI`) for a move, else a label. */
  readonly keys: Readonly<Record<string, string>>;
  /** Whether two arrow keys pressed together are one diagonal step. */
  readonly arrowPairs: boolean;
  /** Which quests show the numbers of their rows and columns. */
  readonly rulers: 'classics' | 'always';
}

/** Stored settings may lack these, and then have their defaults. */
type Optional = 'arrowPairs' | 'rulers';
type Stored = Omit<Settings, Optional> & Partial<Pick<Settings, Optional>>;

const KEY = 'settings';
const DEFAULTS: Settings = {
  sound: true,
  motion: 'system',
  ascii: false,
  pad: 'right',
  keys: {},
  arrowPairs: true,
  rulers: 'classics',
};

function isSettings(item: Record<string, unknown>): item is Record<string, unknown> & Stored {
  return (
    typeof item.sound === 'boolean' &&
    typeof item.ascii === 'boolean' &&
    ['system', 'full', 'reduced'].includes(item.motion as string) &&
    ['left', 'right'].includes(item.pad as string) &&
    [undefined, true, false].includes(item.arrowPairs as boolean) &&
    [undefined, 'classics', 'always'].includes(item.rulers as string) &&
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
    this.#store.write(KEY, { ...(this.#store.read(KEY, isSettings) ?? this.#now), ...changes }, isSettings, KEEP_OURS);
    this.reload();
  }

  reload(): void {
    this.#now = { ...DEFAULTS, ...this.#store.read(KEY, isSettings) };
    this.#listeners.publish();
  }
}
