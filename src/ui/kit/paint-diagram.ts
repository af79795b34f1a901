// Loaded on demand, with the art.
import { actorFrame } from '../../art/actors.ts';
import { autotile } from '../../art/autotile.ts';
import { FRAMES, TILE } from '../../art/frames.ts';
import { type MarkSprite, markSprites } from '../../art/mark-sprites.ts';
import { sheetsFor } from '../../art/sheets.ts';
import { charAt, findSquares, sizeOf } from '../../engine/grid.ts';
import { type ActorChar, type Char, GROUND, isActor } from '../../engine/pieces.ts';
import type { Diagram } from '../../session/monster-diagram.ts';
import type { DiagramLook } from './diagram.ts';
import { type Atlas, loadAtlas, offerRetry } from './load-atlas.ts';
import { TilePainter } from './tile-painter.ts';

/** Art pixels of ground round the squares, for what is taller than a square. diagram.css allows for it. */
const MARGIN = 2;
/** Painted large and shrunk by the browser, so that it is sharp at any size. */
const SCALE = 4;

export function paintDiagram(canvas: HTMLCanvasElement, diagram: Diagram, look: DiagramLook): Promise<void> {
  // With ground round them, as they are painted, the squares are never a cave.
  return loadAtlas(sheetsFor([...diagram.rows, GROUND], look)).then(
    (atlas) => paint(canvas, atlas, diagram, look),
    () => offerRetry(() => paintDiagram(canvas, diagram, look)),
  );
}

function paint(canvas: HTMLCanvasElement, atlas: Atlas, { rows, marks }: Diagram, look: DiagramLook): void {
  const size = sizeOf(rows);
  canvas.width = (size.cols * TILE + 2 * MARGIN) * SCALE;
  canvas.height = (size.rows * TILE + 2 * MARGIN) * SCALE;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const painter = new TilePainter(context, atlas);
  context.imageSmoothingEnabled = false;

  const edge = GROUND.repeat(size.cols + 2);
  const terrain = rows.map((line) =>
    [GROUND, ...line, GROUND].map((char) => (isActor(char as Char) ? GROUND : char)).join(''),
  );
  context.setTransform(SCALE, 0, 0, SCALE, (MARGIN - TILE) * SCALE, (MARGIN - TILE) * SCALE);
  painter.terrain(
    autotile([edge, ...terrain, edge], look),
    { row: 1, col: 1 },
    { row: size.rows + 2, col: size.cols + 2 },
  );
  context.translate(TILE, TILE);

  const paintMark = ({ frame, x, y, quarters, alpha }: MarkSprite): void => {
    const [, , width, height] = FRAMES[frame];
    context.save();
    context.globalAlpha = alpha;
    context.translate(x, y);
    context.rotate((quarters * Math.PI) / 2);
    painter.frame(frame, -Math.floor(width / 2), -Math.floor(height / 2));
    context.restore();
  };
  const sprites = markSprites(marks, look === 'ascii');
  for (const sprite of sprites) if (!sprite.overActors) paintMark(sprite);
  for (const square of findSquares(rows, isActor)) {
    painter.stand(actorFrame(charAt(rows, square) as ActorChar, 'idle', 0, look === 'ascii'), square);
  }
  for (const sprite of sprites) if (sprite.overActors) paintMark(sprite);
}
