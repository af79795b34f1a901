// The ways into the campaign, the daily and the endless quests. What they need is fetched when they are taken.

import type { Quest } from '../engine/quest.ts';
import { isDate } from '../generator/dates.ts';
import type { Difficulty } from '../generator/generate.ts';
import { InputError } from '../quest/input-error.ts';
import { CUSTOM, type LoadedQuest, loadQuest } from '../quest/load.ts';
import type { App } from '../session/app.ts';
import { dailyName, today } from '../session/daily.ts';
import { freshSeed } from '../session/session.ts';
import { askWorker, type JobControls } from '../worker/client.ts';
import { type Dialog, openDialog } from './kit/dialog.ts';
import { button, h } from './kit/dom.ts';

const PATIENCE_MS = 400;

/** Waits for the worker to make a quest, showing progress and a way out if that takes more than a moment. */
async function awaitQuest(make: (controls: JobControls) => Promise<{ quest: Quest }>): Promise<LoadedQuest> {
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

export function playBuiltIn({ starter }: App, id: string): Promise<void> {
  return starter.play(id, () => loadQuest({ id }));
}

type Road = typeof import('../session/campaign-progress.ts');

/** Plays the stage that `choose` names. If there is none, shows the map of the whole journey. */
async function playStage(app: App, choose: (road: Road) => string | undefined): Promise<void> {
  const road = await app.session.unlessSuperseded(import('../session/campaign-progress.ts'));
  const id = choose(road);
  if (!id) return openCampaignMap(app);
  road.noteStage(app.stores.device, id);
  await playBuiltIn(app, id);
}

export function playNextStage(app: App): Promise<void> {
  return playStage(app, ({ nextStage }) => nextStage(app.stores.device).id);
}

export function playStageAfter(app: App, id: string): Promise<void> {
  return playStage(app, ({ stageAfter }) => stageAfter(id)?.id);
}

export async function openCampaignMap(app: App): Promise<void> {
  const { showCampaignMap } = await app.session.unlessSuperseded(import('./dialogs/campaign-map.ts'));
  await showCampaignMap(app, (id) => playStage(app, () => id));
}

const makeDaily = (date: string): Promise<LoadedQuest> => awaitQuest((controls) => askWorker('daily', date, controls));

export function playDaily({ starter }: App, date: string): Promise<void> {
  return starter.play(dailyName(date), () => makeDaily(date), { relive: true });
}

/** A daily from a link belongs to its tab, and only today's counts toward the streak. */
export async function visitDaily({ session, starter }: App, date: string): Promise<void> {
  if (!isDate(date)) {
    throw new InputError(`"${date.slice(0, 40)}" is not a date. A daily's link ends in one such as ${today()}.`);
  }
  starter.startInTab(
    await session.unlessSuperseded(makeDaily(date)),
    undefined,
    date === today() ? dailyName(date) : null,
  );
}

export function playEndless({ starter }: App, difficulty: Difficulty): Promise<void> {
  return starter.play(`endless-${difficulty}`, () =>
    awaitQuest((controls) => askWorker('generate', { seed: freshSeed(), difficulty }, controls)),
  );
}
