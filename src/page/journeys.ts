// The ways into the campaign, the daily and the endless quests. What they need is fetched when they are taken.
import { freshSeed } from '../app/adventure.ts';
import type { App } from '../app/app.ts';
import { dailyName, today } from '../app/daily.ts';
import type { Quest } from '../engine/quest.ts';
import { InputError } from '../quest/input-error.ts';
import { CUSTOM, type LoadedQuest, loadQuest } from '../quest/load.ts';
import { isDate } from '../solver/generate/calendar.ts';
import type { Difficulty } from '../solver/generate/generate.ts';
import { type Asking, ask } from '../worker/ask.ts';
import { type Dialog, openDialog } from './dialog.ts';
import { button, h } from './dom.ts';

const PATIENCE_MS = 400;

/** Waits for the worker to make a quest, showing progress and a way out if that takes more than a moment. */
async function awaitQuest(make: (asking: Asking) => Promise<{ quest: Quest }>): Promise<LoadedQuest> {
  const cancel = new AbortController();
  const bar = h('progress', { 'aria-label': 'Progress' });
  let dialog: Dialog | undefined;
  const patience = setTimeout(() => {
    dialog = openDialog('Making a quest…', [bar, button('Cancel', () => dialog?.close())]);
    dialog.closed.addEventListener('abort', () => cancel.abort());
  }, PATIENCE_MS);
  try {
    const { quest } = await make({
      signal: cancel.signal,
      onProgress: (fraction) => bar.setAttribute('value', `${fraction}`),
    });
    return { id: CUSTOM, quest };
  } finally {
    clearTimeout(patience);
    dialog?.close();
  }
}

export function playBuiltIn({ outings }: App, id: string): Promise<void> {
  return outings.play(id, () => loadQuest({ id }));
}

type Road = typeof import('../app/road.ts');

/** Plays the stage that `choose` names. If there is none, shows the map of the whole journey. */
async function playStage(app: App, choose: (road: Road) => string | undefined): Promise<void> {
  const road = await app.adventure.meanwhile(import('../app/road.ts'));
  const id = choose(road);
  if (!id) return openJourney(app);
  road.noteStage(app.store.device, id);
  await playBuiltIn(app, id);
}

export function playNextStage(app: App): Promise<void> {
  return playStage(app, ({ nextStage }) => nextStage(app.store.device).id);
}

export function playStageAfter(app: App, id: string): Promise<void> {
  return playStage(app, ({ stageAfter }) => stageAfter(id)?.id);
}

export async function openJourney(app: App): Promise<void> {
  const { openJourneyMap } = await app.adventure.meanwhile(import('./journey-map.ts'));
  await openJourneyMap(app, (id) => playStage(app, () => id));
}

const makeDaily = (date: string): Promise<LoadedQuest> => awaitQuest((asking) => ask('daily', date, asking));

export function playDaily({ outings }: App, date: string): Promise<void> {
  return outings.play(dailyName(date), () => makeDaily(date), { relive: true });
}

/** A daily from a link belongs to its tab, and only today's counts toward the streak. */
export async function visitDaily({ adventure, outings }: App, date: string): Promise<void> {
  if (!isDate(date)) {
    throw new InputError(`"${date.slice(0, 40)}" is not a date. A daily's link ends in one such as ${today()}.`);
  }
  outings.visit(await adventure.meanwhile(makeDaily(date)), undefined, date === today() ? dailyName(date) : null);
}

export function playEndless({ outings }: App, difficulty: Difficulty): Promise<void> {
  return outings.play(`endless-${difficulty}`, () =>
    awaitQuest((asking) => ask('generate', { seed: freshSeed(), difficulty }, asking)),
  );
}
