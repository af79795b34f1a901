import { actorFrame } from '../../src/art/actors.ts';
import { autotile, LAYERS, type Tiling, tileAtBeat } from '../../src/art/autotile.ts';
import { ATLAS_COLUMNS, FRAMES, type FrameName, TILE } from '../../src/art/frames.ts';
import { type BackdropSprite, titleBackdrop } from '../../src/art/title-backdrop.ts';
import { charAt, findSquares, type Grid, sizeOf } from '../../src/engine/grid.ts';
import { type ActorChar, type Char, GROUND, isActor } from '../../src/engine/pieces.ts';
import type { Look } from '../../src/engine/quest.ts';
import { blank, crop, draw, mirror, type Picture, stretch } from './picture.ts';

export function frameOf(atlas: Picture, name: FrameName): Picture {
  return crop(atlas, ...FRAMES[name]);
}

/** Fills a canvas with tiles, from the square at `first`, `first`. */
function drawTiles(canvas: Picture, atlas: Picture, tiling: Tiling, first: number, beat: number): Picture {
  for (let y = 0; y < canvas.height; y += TILE) {
    for (let x = 0; x < canvas.width; x += TILE) {
      const tiles = tiling.tiles(first + y / TILE, first + x / TILE);
      for (const index of LAYERS.map((layer) => tileAtBeat(tiles[layer], beat)).filter((each) => each >= 0)) {
        draw(
          canvas,
          crop(atlas, (index % ATLAS_COLUMNS) * TILE, Math.floor(index / ATLAS_COLUMNS) * TILE, TILE, TILE),
          x,
          y,
        );
      }
    }
  }
  return canvas;
}

/** An area as the game draws it, with `margin` squares of scenery round it. */
export function renderMap(atlas: Picture, grid: Grid, look: Look | 'ascii', margin: number, beat = 0): Picture {
  const { rows, cols } = sizeOf(grid);
  const terrain = grid.map((line) => line.replace(/./g, (char) => (isActor(char as Char) ? GROUND : char)));
  const tiling = autotile(terrain, look);
  const canvas = drawTiles(
    blank((cols + margin * 2) * TILE, (rows + margin * 2) * TILE),
    atlas,
    tiling,
    1 - margin,
    beat,
  );
  for (const { frames, x, y } of tiling.props) {
    draw(canvas, frameOf(atlas, frames[beat % frames.length] as FrameName), x + margin * TILE, y + margin * TILE);
  }
  for (const square of findSquares(grid, isActor)) {
    const actor = actorFrame(charAt(grid, square) as ActorChar, 'idle', beat, look === 'ascii');
    for (const picture of [frameOf(atlas, 'shadow'), frameOf(atlas, actor)]) {
      draw(
        canvas,
        picture,
        (square.col + margin - 0.5) * TILE - picture.width / 2,
        (square.row + margin) * TILE - picture.height,
      );
    }
  }
  return canvas;
}

/** The Title's backdrop as the game draws it. */
export function renderTitleBackdrop(atlas: Picture, width: number, height: number, beat = 0): Picture {
  const { sprites, land } = titleBackdrop(width, height);
  const canvas = blank(width, height);
  const { rows, cols } = sizeOf(land.terrain);
  const isBehind = (sprite: BackdropSprite): boolean =>
    sprite.y + (sprite.height ?? FRAMES[sprite.frame][3]) <= land.y + 2;
  const drawSprite = (sprite: BackdropSprite): void => {
    const frame = frameOf(atlas, sprite.frame);
    const sized = stretch(frame, sprite.width ?? frame.width, sprite.height ?? frame.height);
    draw(canvas, sprite.flip ? mirror(sized) : sized, sprite.x, sprite.y);
  };
  for (const sprite of sprites(beat)) if (isBehind(sprite)) drawSprite(sprite);
  draw(
    canvas,
    drawTiles(blank(cols * TILE, rows * TILE), atlas, autotile(land.terrain, land.look), 1, beat),
    land.x,
    land.y,
  );
  for (const sprite of sprites(beat)) if (!isBehind(sprite)) drawSprite(sprite);
  return canvas;
}
