// Opens a built-in quest, a stage, a daily or an endless quest. The campaign and the generator load when first needed.
import { isDate } from '../generator/dates.ts';
import type { Difficulty } from '../generator/generate.ts';
import { InputError } from '../quest/input-error.ts';
import { CUSTOM, type LoadedQuest, loadQuest } from '../quest/load.ts';
import { randomId } from '../storage/random-id.ts';
import type { App } from './app.ts';
import { beganDaily, dailyName, today } from './daily.ts';
import { ENDLESS_GOES_ON, endlessName } from './endless.ts';

const GENERATING = 'Making a quest…';

export function playBuiltIn({ starter }: App, id: string): Promise<void> {
  return starter.play(id, () => loadQuest({ id }));
}

type Introduce = (app: App) => void;
let loadIntroduce: () => Promise<Introduce | null> = async () => null;

/** What `load` gives is called in the same task in which a stage is opened from a menu, so that no move comes between. */
export function introduceStagesWith(load: typeof loadIntroduce): void {
  loadIntroduce = load;
}

async function loadCampaign({
  session,
}: App): Promise<typeof import('./campaign-progress.ts') & { introduce: Introduce | null }> {
  const [progress, introduce] = await session.unlessSuperseded(
    Promise.all([import('./campaign-progress.ts'), loadIntroduce()]),
  );
  return { ...progress, introduce };
}

export async function playStage(app: App, id: string): Promise<void> {
  const { rememberStage, introduce } = await loadCampaign(app);
  rememberStage(app.stores.device, id);
  await playBuiltIn(app, id);
  introduce?.(app);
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

/**
 * A daily that is begun on its own day is one saved game, however it is reached. Any other is practice, which is saved
 * if it is `keptOn` the device, and otherwise belongs to this tab.
 */
export async function playDaily(app: App, date: string, keptOn: 'device' | 'tab' = 'tab'): Promise<void> {
  const { session, starter, solver, stores, withProgress } = app;
  if (!isDate(date)) {
    throw new InputError(`"${date.slice(0, 40)}" is not a date. A daily's link ends in one such as ${today()}.`);
  }
  const generate = async (): Promise<LoadedQuest> => {
    const { quest } = await withProgress(GENERATING, (controls) => solver.ask('daily', date, controls));
    return { id: CUSTOM, quest };
  };
  const onItsDay = date === today() || beganDaily(stores.device, date);
  if (onItsDay || keptOn === 'device') {
    await starter.play(dailyName(date, onItsDay), generate, { reopen: ['playing', 'lost', 'won'] });
  } else starter.startInTab(await session.unlessSuperseded(generate()), undefined, dailyName(date, false));
}

export function playEndless({ starter, solver, withProgress }: App, difficulty: Difficulty): Promise<void> {
  const generate = async (): Promise<LoadedQuest> => {
    const request = { seed: randomId(), difficulty };
    const { quest } = await withProgress(GENERATING, (controls) => solver.ask('generate', request, controls));
    return { id: CUSTOM, quest };
  };
  return starter.play(endlessName(difficulty), generate, { reopen: ENDLESS_GOES_ON });
}
