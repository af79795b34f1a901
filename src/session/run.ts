// Plays a run of Endless: opens its boards one after another, and saves it after every turn. Loaded on demand.
import { LIMITS } from '../engine/quest.ts';
import { encodeMoves, playAttempt } from '../game/attempt.ts';
import { History } from '../game/history.ts';
import { CUSTOM } from '../quest/load.ts';
import { mustRead } from '../quest/read.ts';
import { writeQuest } from '../quest/write.ts';
import type { LocalStore } from '../storage/local-store.ts';
import { randomId } from '../storage/random-id.ts';
import { isSavedRun, noteBestRun, RUN_KEY, type RunStanding, type SavedRun } from '../storage/runs.ts';
import type { App } from './app.ts';
import { afterBoard, newRun } from './run-rules.ts';
import type { ActiveGame } from './session.ts';

const LONGEST_SEED = 100;

/** A game's part in a run. */
export interface RunBoard {
  readonly before: RunStanding;
  /** Null until the game has ended. */
  after: RunStanding | null;
  /** Without the Ring. */
  readonly par: number;
  /** Whether the run's seed came from a link. Its boards may be known, so it sets no record. */
  readonly shared: boolean;
  /** Opens the run's next game. */
  next(): Promise<void>;
  /** Saves the run as its game stands. Returns false, having saved nothing, if another tab has played it since. */
  save(): boolean;
}

interface RunPlace {
  readonly store: LocalStore;
  readonly key: string;
  readonly shared: boolean;
}

async function openBoard(app: App, place: RunPlace, run: SavedRun): Promise<void> {
  const { session, solver, stores, withProgress } = app;
  const { store, key, shared } = place;
  const { board: savedBoard, ...before } = run;
  const makeBoard = async (): Promise<NonNullable<SavedRun['board']>> => {
    const request = { seed: run.seed, depth: run.depth };
    const { quest, par } = await withProgress('Making the next board…', (controls) =>
      solver.ask('runBoard', request, controls),
    );
    return { text: writeQuest(quest), par, moves: '' };
  };
  let lastSeen = store.get(key);
  const board = savedBoard ?? (await session.unlessSuperseded(makeBoard()));
  const quest = { ...mustRead(board.text), ring: Math.min(run.ringUses, LIMITS.ringUses), quit: 'You give up a life.' };
  const attempt = { seed: quest.seed ?? run.seed, moves: board.moves, assists: [] };
  const game = await session.unlessSuperseded(playAttempt({ id: CUSTOM, quest }, attempt, null));

  const runBoard: RunBoard = {
    before,
    after: null,
    par: board.par,
    shared,
    next: () => continueRun(app, place, shared ? run.seed : randomId()),
    save(): boolean {
      if (store.get(key) !== lastSeen) return false;
      const after = game.state.status === 'playing' ? null : afterBoard(before, board.par, game);
      const moves = after ? '' : encodeMoves(game.actions);
      const saved: SavedRun = { ...(after ?? before), board: game.state.status === 'won' ? null : { ...board, moves } };
      runBoard.after = after;
      store.write(key, saved, isSavedRun);
      lastSeen = store.get(key);
      if (after && !shared) noteBestRun(stores.device, after);
      return true;
    },
  };
  if (!runBoard.save()) return runBoard.next();
  const activeGame: ActiveGame = {
    history: new History([game]),
    name: null,
    keepSeed: true,
    slot: null,
    run: runBoard,
  };
  session.open(activeGame, game.cursor > 0 ? `Welcome back. You are on turn ${game.position.turn}.` : undefined);
}

/** Goes on with the run that is stored in a place, or begins one with the seed if that is over. */
function continueRun(app: App, place: RunPlace, seed: string): Promise<void> {
  const saved = place.store.read(place.key, isSavedRun);
  return openBoard(app, place, saved && !saved.over ? saved : { ...newRun(seed), board: null });
}

/** Continues the player's own run, or begins one. */
export function playRun(app: App): Promise<void> {
  return continueRun(app, { store: app.stores.device, key: RUN_KEY, shared: false }, randomId());
}

/** A run from a link belongs to its tab, unless it is the player's own. */
export function playSharedRun(app: App, linkedSeed: string): Promise<void> {
  const seed = linkedSeed.trim().slice(0, LONGEST_SEED);
  const own = app.stores.device.read(RUN_KEY, isSavedRun);
  if (seed === '' || (own?.seed === seed && !own.over)) return playRun(app);
  return continueRun(app, { store: app.stores.tab, key: `${RUN_KEY}:${seed}`, shared: true }, seed);
}
