import type { App } from '../session/app.ts';
import { playStageAfter } from '../session/open-quest.ts';

export async function openCampaignMap(app: App): Promise<void> {
  const { showCampaignMap } = await app.session.unlessSuperseded(import('./campaign-map/campaign-map.ts'));
  await showCampaignMap(app);
}

/** Plays the stage after `id`, or shows the campaign map if there is none. */
export async function goPastStage(app: App, id: string): Promise<void> {
  if (!(await playStageAfter(app, id))) await openCampaignMap(app);
}
