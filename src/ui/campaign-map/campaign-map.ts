// Opens the journey map on the campaign's stages and the player's stars. Loaded on demand.
import { FINALE, STAGES } from '../../quest/campaign.ts';
import { CHAPTERS } from '../../quest/chapters.ts';
import { mustRead } from '../../quest/read.ts';
import type { App } from '../../session/app.ts';
import { currentStage, starsWon, wonWithoutRing } from '../../session/campaign-progress.ts';
import { playStage } from '../../session/open-quest.ts';
import { titleOf } from '../../text/names.ts';
import { loadAtlas } from '../kit/load-atlas.ts';
import { runOrWarn } from '../kit/notices.ts';
import { openMapDialog } from './map-dialog.ts';

export async function showCampaignMap(app: App): Promise<void> {
  const atlas = await loadAtlas();
  const { device } = app.stores;
  const current = currentStage(device);
  const stops = STAGES.map((stage) => ({
    ...stage,
    withoutRing: wonWithoutRing(device, stage),
    title: titleOf(mustRead(stage.text)),
    stars: starsWon(device, stage),
    current: stage === current,
  }));
  const chapters = CHAPTERS.map((chapter, index) => ({
    ...chapter,
    stops: stops.filter((stop) => stop.chapter === index),
  }));
  openMapDialog(chapters, atlas, {
    play: ({ id }) => runOrWarn(playStage(app, id)),
    showChapter: (chapter) =>
      runOrWarn(import('../story/chapter-card.ts').then(({ openCardDialog }) => openCardDialog(chapter))),
    showEnding:
      starsWon(device, FINALE) > 0
        ? (): void => runOrWarn(import('../story/ending.ts').then(({ openEnding }) => openEnding(app)))
        : null,
  });
}
