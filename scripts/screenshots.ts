// `npm run screenshots [-- SIZE...]`: every screen at every size, into out/screenshots/, to be looked at.
import { mkdirSync } from 'node:fs';
import { chromium, type Page } from '@playwright/test';
import games from '../fixtures/games.json' with { type: 'json' };
import { chromiumOptions } from './chromium.js';
import { serve } from './site.ts';

const OUT = 'out/screenshots';

/** Width, height and pixel ratio. Those with a ratio above 1 are touch screens. */
const SIZES: Readonly<Record<string, readonly [number, number, number]>> = {
  '360x560': [360, 560, 2],
  '390x664': [390, 664, 3],
  '844x320': [844, 320, 3],
  '820x1100': [820, 1100, 2],
  '1200x700': [1200, 700, 1],
  '1366x650': [1366, 650, 1],
  '1920x950': [1920, 950, 1],
};

const movesOf = (name: string): string[] => games.find((game) => game.name === name)?.actions.split(' ') ?? [];

async function play(page: Page, quest: string, seed: string | undefined, moves: string[]): Promise<void> {
  await page.evaluate(
    async (game) => {
      await window.ringAndFountain.start(game.quest, game.seed);
      for (const move of game.moves) window.ringAndFountain.act(move);
      await window.ringAndFountain.settled();
    },
    { quest, seed, moves },
  );
}

async function tour(page: Page, shoot: (name: string) => Promise<unknown>): Promise<void> {
  const press = (name: string | RegExp): Promise<void> =>
    page.getByRole('button', { name, exact: true }).last().click();
  const dialog = async (name: string, ready = 'dialog'): Promise<void> => {
    await page.locator(ready).first().waitFor();
    await shoot(name);
    await page.keyboard.press('Escape');
  };
  const [ring, fountain] = [movesOf('Frodo reaches Mount Doom'), movesOf('the adventurer finds the fountain')];

  await shoot('title');
  await press(/^Map/);
  await dialog('campaign-map');
  await press('More');
  await dialog('more');
  for (const [name, ready] of [['Settings'], ['How to play', '[role=tab]'], ['Play with a seed']] as const) {
    await press('More');
    await press(name);
    await dialog(name.toLowerCase().replaceAll(' ', '-'), ready);
  }
  await play(page, 'middle-earth', 'shire', []);
  await shoot('middle-earth');
  await page.keyboard.press('Escape');
  await dialog('menu', 'body');
  await play(page, 'middle-earth', 'shire', ring.slice(0, 18));
  await page.keyboard.press('h');
  await page.locator('.labels .best').waitFor();
  await shoot('hint');
  await play(page, 'middle-earth', 'shire', ring);
  await page.locator('.sentence').waitFor();
  await shoot('ring-destroyed');
  await play(page, 'middle-earth', 'orc2', movesOf('Frodo is caught by the orc'));
  await page.locator('.sentence').waitFor();
  await shoot('caught');
  await press(/^Was it luck/);
  await page.locator('.chart').waitFor();
  await shoot('luck');
  await press(/^Watch/);
  await shoot('replay');
  for (const [name, turns] of [
    ['town', 0],
    ['dungeon', 27],
    ['fountain', fountain.length],
  ] as const) {
    await play(page, 'fountain', 'shire', fountain.slice(0, turns));
    await shoot(name);
  }
  for (const stage of ['04', '10', '16', 'the-city-gate', 'the-fire']) {
    await play(page, `road-${stage}`, undefined, []);
    await shoot(`road-${stage}`);
  }
  await play(page, 'road-between-two-hunters', undefined, ['ring']);
  await shoot('ring-on');
  await page.keyboard.press('Escape');
  await press('Settings');
  await press('ASCII');
  await page.keyboard.press('Escape');
  await play(page, 'middle-earth-omens', 'shire', []);
  await shoot('ascii');
  await play(page, 'fountain', 'shire', fountain);
  await shoot('ascii-won');
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SIZES);
mkdirSync(OUT, { recursive: true });
const site = await serve();
for (const size of wanted) {
  const [width, height, ratio] = SIZES[size] ?? [];
  if (!width || !height || !ratio) throw new Error(`No size "${size}". Choose from ${Object.keys(SIZES).join(', ')}.`);
  const browser = await chromium.launch(chromiumOptions());
  const touch = ratio > 1;
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: ratio,
    hasTouch: touch,
    isMobile: touch,
  });
  await page.goto(site.url);
  await page.waitForFunction(() => window.ringAndFountain && document.fonts.ready);
  await tour(page, (name) => page.screenshot({ path: `${OUT}/${size}-${name}.png` }));
  await browser.close();
  console.log(`${OUT}/${size}-*.png`);
}
site.close();
