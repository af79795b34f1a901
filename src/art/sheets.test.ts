import { describe, expect, it } from 'vitest';
import { TERRAIN_CHARS } from '../engine/pieces.ts';
import { LOOKS } from '../engine/quest.ts';
import { autotile } from './autotile.ts';
import { FRAMES, TILE_SETS } from './frames.ts';
import { hash } from './noise.ts';
import { sheetOf, sheetsFor, TITLE_SHEETS } from './sheets.ts';
import { titleBackdrop } from './title-backdrop.ts';

const SET_OF_TILE = Object.entries(TILE_SETS).flatMap(([set, count]) => Array(count).fill(set));

/** The sheets of every tile and prop that a map is drawn with, and of the scenery round it. */
function sheetsDrawn(terrain, look) {
  const { tiles, props } = autotile(terrain, look);
  const names = props.flatMap(({ frames }) => frames);
  for (let row = -2; row <= terrain.length + 3; row++) {
    for (let col = -2; col <= terrain[0].length + 3; col++) {
      names.push(...Object.values(tiles(row, col)).flatMap((index) => SET_OF_TILE[index] ?? []));
    }
  }
  return new Set(['common', ...new Set(names)].map(sheetOf));
}

function randomTerrain(pool) {
  const pick = (row, col) => pool[Math.floor(hash(col, row, 7) * pool.length)];
  return Array.from({ length: 16 }, (_, row) => Array.from({ length: 30 }, (_, col) => pick(row, col)).join(''));
}

describe.each([...LOOKS, 'ascii'])('the %s look', (look) => {
  const everything = `${TERRAIN_CHARS.join('')}....~~MM`;
  const enclosed = (rows) => ['M'.repeat(32), ...rows.map((row) => `M${row}M`), 'M'.repeat(32)];

  it.each([
    ['every piece', randomTerrain(everything)],
    ['no wall', randomTerrain(everything.replace('#', ''))],
    ['no house', randomTerrain(everything.replace('b', ''))],
    ['neither', randomTerrain(everything.replace(/[#b]/g, ''))],
    ['rock all round', enclosed(randomTerrain(everything))],
  ])('fetches just the sheets that it draws a map from, with %s', (_, terrain) => {
    expect(new Set(sheetsFor(terrain, look))).toEqual(sheetsDrawn(terrain, look));
  });
});

it('fetches just the sheets that the Title is drawn from', () => {
  const drawn = new Set();
  for (let width = 60; width <= 700; width += 32) {
    const { land, sprites } = titleBackdrop(width, 260);
    for (const sheet of sheetsDrawn(land.terrain, land.look)) drawn.add(sheet);
    for (const { frame } of sprites(0)) drawn.add(sheetOf(frame));
  }
  expect(drawn).toEqual(new Set(TITLE_SHEETS));
});

it('keeps every frame but the Title’s on the common sheet, since any quest may show it', () => {
  expect(new Set(Object.keys(FRAMES).map(sheetOf))).toEqual(new Set(['common', 'sky']));
});
