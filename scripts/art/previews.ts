import { readFileSync } from 'node:fs';
import { FRAMES, type FrameName } from '../../src/art/frames.ts';
import { lookOf } from '../../src/art/looks.ts';
import { hash } from '../../src/art/noise.ts';
import type { Grid } from '../../src/engine/grid.ts';
import { TERRAIN_CHARS } from '../../src/engine/pieces.ts';
import { LOOKS } from '../../src/engine/quest.ts';
import { mustRead } from '../../src/quest/read.ts';
import { blank, draw, enlarge, type Picture, times } from './picture.ts';
import { frameOf, renderMap, renderTitleBackdrop } from './render.ts';

const BACKGROUND = 0x808a80ff;

const SAMPLE_MAP = `
  H..TT..MMM.
  .b..T...MM.
  ...u..O..M.
  bb.uu......
  bb....~~~..
  ..k..~~~~.N
  ###d##.~...
  #X..##...D.
  #.t.#..W...
  #...#.....T
  ##.@..f..>T
  .g.R.G.op.v
  .#..#g#....`
  .trim()
  .split(/\s+/);

/** Every piece, placed at random, to show how unlikely neighbours look. */
function randomTerrain(rows: number, cols: number, salt: number): Grid {
  const pool = `${TERRAIN_CHARS.join('')}.............###bbMMTT~~~u`;
  return times(rows, (row) => times(cols, (col) => pool[Math.floor(hash(col, row, salt) * pool.length)]).join(''));
}

/** Lays pictures out in lines, like words. */
function contactSheet(pictures: readonly Picture[], width: number): Picture {
  let [x, y, bottom] = [0, 0, 0];
  const placed = pictures.map((picture) => {
    if (x + picture.width > width) [x, y] = [0, bottom + 2];
    bottom = Math.max(bottom, y + picture.height);
    x += picture.width + 2;
    return [picture, x - picture.width - 2, y] as const;
  });
  return placed.reduce((canvas, each) => draw(canvas, ...each), blank(width, bottom, BACKGROUND));
}

/** Pictures to judge the art by, enlarged, by name. */
export function previews(atlas: Picture): Record<string, Picture> {
  const looks = [...LOOKS, 'ascii' as const];
  const frames = (Object.keys(FRAMES) as FrameName[]).filter((name) => FRAMES[name][2] <= 32).sort();
  const pictures: Record<string, Picture> = {
    atlas: enlarge(contactSheet([atlas], atlas.width), 2),
    sprites: enlarge(
      contactSheet(
        frames.map((name) => frameOf(atlas, name)),
        300,
      ),
      6,
    ),
    'random-terrain': enlarge(
      contactSheet(
        looks.map((look, at) => renderMap(atlas, randomTerrain(10, 10, at), look, 1)),
        776,
      ),
      2,
    ),
    'title-backdrop': enlarge(
      contactSheet(
        [
          renderTitleBackdrop(atlas, 480, 270),
          renderTitleBackdrop(atlas, 130, 270),
          renderTitleBackdrop(atlas, 280, 130),
          renderTitleBackdrop(atlas, 320, 180),
        ],
        614,
      ),
      3,
    ),
  };
  for (const at of [0, 4]) {
    pictures[`looks-${at / 4 + 1}`] = enlarge(
      contactSheet(
        looks.slice(at, at + 4).map((look) => renderMap(atlas, SAMPLE_MAP, look, 2)),
        482,
      ),
      3,
    );
  }
  for (const file of ['middle-earth', 'fountain']) {
    const quest = mustRead(readFileSync(`assets/quests/${file}.txt`, 'utf8'));
    const maps = quest.areas.map((area) => renderMap(atlas, area.rows, lookOf(area), 2));
    pictures[file] = enlarge(
      contactSheet(
        maps,
        maps.reduce((sum, map) => sum + map.width + 2, -2),
      ),
      file === 'fountain' ? 4 : 3,
    );
  }
  return pictures;
}
