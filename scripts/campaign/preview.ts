// Draws each chapter's stages into out/campaign/, to be judged by eye: `node scripts/run.js scripts/campaign/preview.ts`.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { lookOf } from '../../src/art/looks.ts';
import { STAGES } from '../../src/quest/campaign.ts';
import { CHAPTERS } from '../../src/quest/chapters.ts';
import { mustRead } from '../../src/quest/read.ts';
import { ATLAS_PATH } from '../art/build.ts';
import { blank, draw, enlarge } from '../art/picture.ts';
import { decode, encodeTrueColour } from '../art/png.ts';
import { renderMap } from '../art/render.ts';

const CELL = 244;
const ACROSS = 4;

const atlas = decode(readFileSync(ATLAS_PATH));
mkdirSync('out/campaign', { recursive: true });
CHAPTERS.forEach((_, index) => {
  const areas = STAGES.filter(({ chapter }) => chapter === index).flatMap(({ text }) => mustRead(text).areas);
  const sheet = blank(CELL * ACROSS, CELL * Math.ceil(areas.length / ACROSS), 0x202020ff);
  areas.forEach((area, at) => {
    draw(sheet, renderMap(atlas, area.rows, lookOf(area), 1), CELL * (at % ACROSS), CELL * Math.floor(at / ACROSS));
  });
  writeFileSync(`out/campaign/${index + 1}.png`, encodeTrueColour(enlarge(sheet, 2)));
  console.log(`out/campaign/${index + 1}.png`);
});
