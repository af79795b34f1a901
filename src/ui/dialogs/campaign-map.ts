// Every stage of the campaign on a map, with the stars won. Loaded on demand.

import { actorFrame } from '../../art/actors.ts';
import { autotile } from '../../art/autotile.ts';
import { TILE } from '../../art/frames.ts';
import { sizeOf } from '../../engine/grid.ts';
import type { Square } from '../../engine/squares.ts';
import { CHAPTERS, STAGES } from '../../quest/campaign.ts';
import { mustRead } from '../../quest/read.ts';
import type { App } from '../../session/app.ts';
import { currentStage, starsWon } from '../../session/campaign-progress.ts';
import { playStage } from '../../session/open-quest.ts';
import { titleOf } from '../../text/names.ts';
import { openDialog } from '../kit/dialog.ts';
import { button, h } from '../kit/dom.ts';
import { loadAtlas } from '../kit/load-atlas.ts';
import { runOrWarn } from '../kit/notices.ts';
import { stars } from '../kit/stars.ts';
import { TilePainter } from '../kit/tile-painter.ts';

/** A landscape for each chapter. A digit is a stage, and a colon is the path between two. */
const CHAPTER_MAPS = [
  ['TT.b.TTu.TT', ':1:::2:::3T', 'u...T..b.:.', 'T~~~..u..:T', '.6:::5:::4.', 'T:.T~~..TTT'],
  ['M:..#.~~.MM', '.1:::2:::3M', '~~.u..T..:.', '~~~..##..:~', '.6:::5:::4~', 'M:.MM..T~~~'],
  ['#:###.#####', '#1:::2:::3#', '#...#..~.:#', '###.#.~~~:#', '#6:::5:::4#', '#:####..###'],
  ['M:.MM..T.MM', '.1:::2:::3M', 'T..~~~.u.:.', 'M...~~~..:M', 'D:6::5:::4~', '....T..MM~~'],
];

function squaresOf(map: readonly string[], mark: string): Square[] {
  return map.flatMap((line, row) =>
    [...line].flatMap((char, col) => (char === mark ? [{ row: row + 1, col: col + 1 }] : [])),
  );
}

export async function showCampaignMap(app: App): Promise<void> {
  const { stores } = app;
  const atlas = await loadAtlas();
  const current = currentStage(stores.device);
  const caption = h('p', { class: 'stage-caption', 'aria-hidden': 'true' });

  const chapters = CHAPTERS.map(({ name, look, blurb }, chapter) => {
    const map = CHAPTER_MAPS[chapter] ?? [];
    const { rows, cols } = sizeOf(map);
    const canvas = h('canvas', { width: cols * TILE, height: rows * TILE });
    const painter = new TilePainter(canvas.getContext('2d') as CanvasRenderingContext2D, atlas);
    painter.terrain(
      autotile(
        map.map((line) => line.replace(/[\d:]/g, '.')),
        look,
      ),
      { row: 1, col: 1 },
      { row: rows, col: cols },
    );
    for (const square of squaresOf(map, ':')) painter.stand('mark-route', square);

    const stageButtons = STAGES.filter((stage) => stage.chapter === chapter).map((stage, index) => {
      const [{ row, col }] = squaresOf(map, `${index + 1}`) as [Square];
      const [number, title, won] = [
        STAGES.indexOf(stage) + 1,
        titleOf(mustRead(stage.text)),
        starsWon(stores.device, stage),
      ];
      // The hero stands on the path just before the stage, whichever way that stretch runs.
      if (stage === current)
        painter.stand(actorFrame('H', 'idle', 0, false), {
          row,
          col: col + ([0, 4, 5].includes(index) ? 1.25 : -1.25),
        });
      const stageButton = button([h('b', {}, `${number}`), stars(won)], () => runOrWarn(playStage(app, stage.id)), {
        class: `stage-button ${stage === current ? 'primary' : won > 0 ? 'won' : ''}`,
        style: `left:${((col - 0.5) / cols) * 100}%;top:${((row - 0.5) / rows) * 100}%`,
        'aria-label': `Stage ${number}: ${title}, ${won} of 3 stars`,
        autofocus: stage === current,
      });
      for (const type of ['focus', 'pointerenter']) {
        stageButton.addEventListener(type, () =>
          caption.replaceChildren(h('b', {}, `${number}. ${title}`), ` Par ${stage.par}. ${blurb}`),
        );
      }
      return stageButton;
    });
    return h(
      'section',
      { class: 'chapter' },
      h('h3', {}, name),
      h('div', { class: 'chapter-map' }, canvas, ...stageButtons),
    );
  });

  const total = STAGES.reduce((sum, stage) => sum + starsWon(stores.device, stage), 0);
  openDialog(
    `The Long Road: ${total} of ${3 * STAGES.length} stars`,
    [h('div', { class: 'chapters' }, ...chapters), caption],
    'campaign-map',
  );
}
