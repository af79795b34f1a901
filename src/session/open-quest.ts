// Opens a built-in quest, a stage, a daily or an endless quest. The campaign and the generator load when first needed.
import { isDate } from '../generator/dates.ts';
import type { Difficulty } from '../generator/generate.ts';
import { InputError } from '../quest/input-error.ts';
import { CUSTOM, type LoadedQuest, loadQuest } from '../quest/load.ts';
import type { JobControls } from '../worker/client.ts';
import type { App } from './app.ts';
import { dailyName, today } from './daily.ts';
import { endlessName } from './endless.ts';
import { freshSeed } from './session.ts';

/** Runs the generator's job in a way that lets the player see its progress and cancel it. */
export type WithProgress = <Result>(job: (controls: JobControls) => Promise<Result>) => Promise<Result>;

export function playBuiltIn({ starter }: App, id: string): Promise<void> {
  return starter.play(id, () => loadQuest({ id }));
}

function loadCampaign({ session }: App): Promise<typeof import('./campaign-progress.ts')> {
  return session.unlessSuperseded(import('./campaign-progress.ts'));
}

export async function playStage(app: App, id: string): Promise<void> {
  (await loadCampaign(app)).rememberStage(app.stores.device, id);
  await playBuiltIn(app, id);
}

export async function continueCampaign(app: App): Promise<void> {
  const { currentStage } = await loadCampaign(app);
  await playStage(app, currentStage(app.stores.device).id);
}

/** Resolves with false, having opened nothing, if `id` is the last stage. */
export async function playStageAfter(app: App, id: string): Promise<boolean> {
  const next = (await loadCampaign(app)).stageAfter(id);
  if (next) await playStage(app, next.id);
  return next !== undefined;
}

async function makeDaily({ solver }: App, date: string, withProgress: WithProgress): Promise<LoadedQuest> {
  const { quest } = await withProgress((controls) => solver.ask('daily', date, controls));
  return { id: CUSTOM, quest };
}

export function playDaily(app: App, date: string, withProgress: WithProgress): Promise<void> {
  return app.starter.play(dailyName(date), () => makeDaily(app, date, withProgress), { reopenIfWon: true });
}

/** A daily from a link belongs to its tab, and only today's counts toward the streak. */
export async function playLinkedDaily(app: App, date: string, withProgress: WithProgress): Promise<void> {
  if (!isDate(date)) {
    throw new InputError(`"${date.slice(0, 40)}" is not a date. A daily's link ends in one such as ${today()}.`);
  }
  const daily = await app.session.unlessSuperseded(makeDaily(app, date, withProgress));
  app.starter.startInTab(daily, undefined, date === today() ? dailyName(date) : null);
}

export function playEndless(
  { starter, solver }: App,
  difficulty: Difficulty,
  withProgress: WithProgress,
): Promise<void> {
  return starter.play(endlessName(difficulty), async () => {
    const { quest } = await withProgress((controls) =>
      solver.ask('generate', { seed: freshSeed(), difficulty }, controls),
    );
    return { id: CUSTOM, quest };
  });
}
