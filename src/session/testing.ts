import { afterEach, beforeEach, vi } from 'vitest';
import games from '../../fixtures/games.json';
import { CUSTOM } from '../quest/load.ts';
import { mustRead } from '../quest/read.ts';
import { LocalStore } from '../storage/local-store.ts';
import { SaveSlot } from '../storage/saves.ts';
import { memoryStorage } from '../storage/testing.ts';
import { JOBS } from '../worker/jobs.ts';
import { createApp } from './app.ts';

/** An empty field, with the hero at 2,2 and the goal out of the way. */
export const FIELD = `wait: yes\n${'.'.repeat(12)}\n.H${'.'.repeat(10)}\n${`${'.'.repeat(12)}\n`.repeat(5)}${'.'.repeat(11)}>`;

export const custom = (text) => ({ id: CUSTOM, quest: mustRead(text) });

export function workedGame(name) {
  return games.find((game) => game.name === name);
}

/** Gives each test of the file fake timers and a fixed date. */
export function useFakeTimers(now = '2027-03-01T12:00:00Z') {
  beforeEach(() => vi.useFakeTimers({ now: new Date(now) }));
  afterEach(() => vi.useRealTimers());
}

/** Runs the worker's own jobs in this thread. While `paused`, they wait in `waiting` for the test to finish them. */
function localSolver() {
  const solver = {
    running: false,
    paused: false,
    waiting: [],
    asked: [],
    isRunning: () => solver.running,
    ask: (name, question, { signal, onProgress = () => {} } = {}) =>
      new Promise((resolve, reject) => {
        solver.asked.push(name);
        signal?.addEventListener('abort', () => reject(signal.reason));
        const finish = () => resolve(JOBS[name](structuredClone(question), onProgress));
        if (solver.paused) solver.waiting.push({ finish, resolve, reject, onProgress });
        else finish();
      }),
  };
  return solver;
}

/** The app as a browser tab has it. Tabs that share `local` belong to one browser. */
export function openTab(local = memoryStorage(), perTab = memoryStorage()) {
  const warnings = [];
  const warn = (text) => warnings.push(text);
  const [device, tabStore] = [local, perTab].map((storage) => new LocalStore(() => storage));
  const [tabSlot, leftSlot] = ['game:/', 'left:/'].map((key) => () => new SaveSlot(tabStore, key));
  /** What a long job is given. A test may add a signal, or a listener for progress. */
  const controls = {};
  const app = createApp({ device, tab: tabStore, tabSlot, leftSlot, warn }, (_, job) => job(controls), localSolver());
  const snapshot = () => app.session.snapshot();
  return {
    ...app,
    local,
    perTab,
    device,
    warnings,
    controls,
    snapshot,
    /** Begins a quest's text as this tab's own game. */
    start: (text, seed = '1') => app.starter.startInTab(custom(text), seed),
    /** Plays actions, separated by spaces, and gives the snapshot. */
    act(actions) {
      for (const action of actions.split(' ')) app.session.act(action);
      return snapshot();
    },
    reload: () => openTab(local, perTab),
    anotherTab: () => openTab(local),
  };
}

/** A new tab with a quest's text begun in it. */
export function playing(text, seed = '1') {
  const tab = openTab();
  tab.start(text, seed);
  return tab;
}

/** The actions of a shortest win of the open game, from its start. */
export function solution({ session: { game } }) {
  return JOBS.solve({ quest: game.quest, seed: game.seed }, () => {}).actions.join(' ');
}
