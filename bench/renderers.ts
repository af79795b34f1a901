// The frames that each of Phaser's two renderers delivers, in the game's heaviest scenes, with the CPU slowed.
import type { BrowserContextOptions, Page } from '@playwright/test';
import { RING_TURNS } from '../src/engine/ring.ts';
import { type BenchBrowser, buildAndServe, DESKTOP, newTab, PHONE, ready, slowProcessor } from './browser.ts';
import { HUGE_QUEST } from './huge-quest.ts';
import { median, type Row } from './row.ts';

const ROUNDS = 2;
const LEAST_RATE = 55;
/** As often as a tapped walk takes a step. */
const STEP_MS = 110;
/** About as long as a scene. */
const BARE_MS = 2200;

const SCENES = {
  'the Ring’s destruction': { quest: 'middle-earth', actions: ['cheat-win'] },
  'scrolling 128 x 128': { quest: HUGE_QUEST, actions: Array<string>(20).fill('e') },
  'the same with the Ring on': {
    quest: `ring: 5\n\n${HUGE_QUEST}`,
    actions: Array.from({ length: 20 }, (_, turn) => (turn % RING_TURNS ? 'e' : 'ring')),
  },
};

/** Frames a second, from the first action until all is still. The browser's own compositor paces them. */
function frameRate(page: Page, scene: { quest: string; actions: string[] }): Promise<number> {
  return page.evaluate(
    async ({ quest, actions, gap }) => {
      const game = window.ringAndFountain;
      await game.start(quest, 'shire');
      // Lets the frames of the opening reach the screen first.
      await new Promise((resolve) => setTimeout(resolve, 600));
      const [began, before] = [performance.now(), game.frames()];
      for (const action of actions) {
        if (game.act(action).refused) throw new Error(`The scene's "${action}" was refused.`);
        await new Promise((resolve) => setTimeout(resolve, gap));
      }
      while (game.scene() === 'World' && game.snapshot()?.status !== 'playing')
        await new Promise(requestAnimationFrame);
      return (1000 * (game.frames() - before)) / (performance.now() - began);
    },
    { ...scene, gap: STEP_MS },
  );
}

/** Runs in an empty page: frames a second while it only copies an image of the window's size to a canvas like it. */
async function copyImages(duration: number): Promise<number> {
  const size = { width: innerWidth, height: innerHeight };
  const source = new OffscreenCanvas(size.width, size.height);
  source.getContext('2d', { alpha: false })?.fillRect(0, 0, size.width, size.height);
  const image = source.transferToImageBitmap();
  const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), size));
  const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  const began = await new Promise(requestAnimationFrame);
  let [frames, now] = [0, began];
  for (; now - began < duration; frames++) {
    context.drawImage(image, 0, 0);
    now = await new Promise(requestAnimationFrame);
  }
  return (1000 * frames) / (now - began);
}

/** What this machine gives a page that has no game in it. */
async function bareRate(bench: BenchBrowser, device: BrowserContextOptions): Promise<number> {
  const tab = await newTab(bench, device);
  await slowProcessor(tab);
  const rates: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await tab.page.setContent('<meta name="viewport" content="width=device-width"><body style="margin:0">');
    rates.push(await tab.page.evaluate(copyImages, BARE_MS));
  }
  await tab.page.close();
  return median(rates);
}

/** For each scene, the median rate. */
async function ratesOn(bench: BenchBrowser, url: string, device: BrowserContextOptions): Promise<number[]> {
  const tab = await newTab(bench, device);
  await tab.page.goto(url);
  await ready(tab.page);
  await slowProcessor(tab);
  const medians: number[] = [];
  for (const scene of Object.values(SCENES)) {
    const rates: number[] = [];
    for (let round = 0; round < ROUNDS; round++) rates.push(await frameRate(tab.page, scene));
    medians.push(median(rates));
  }
  await tab.page.close();
  return medians;
}

export async function benchRenderers(bench: BenchBrowser): Promise<Row[]> {
  const webgl = await buildAndServe('webgl');
  const rows: Row[] = [];
  try {
    for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
      const ours = await ratesOn(bench, bench.ours.url, device);
      const theirs = await ratesOn(bench, webgl.url, device);
      Object.keys(SCENES).forEach((scene, index) => {
        const rate = ours[index] as number;
        rows.push({
          what: `Frames a second, ${name}, CPU slowed 4x: ${scene}`,
          ours: rate.toFixed(1),
          beside: `${theirs[index]?.toFixed(1)}, WebGL`,
          target: `${LEAST_RATE} or more`,
          met: rate >= LEAST_RATE,
        });
      });
      rows.push({
        what: `The limit here, ${name}, CPU slowed 4x: a bare page that copies one full-screen image`,
        ours: (await bareRate(bench, device)).toFixed(1),
        beside: '',
      });
    }
  } finally {
    webgl.close();
  }
  return rows;
}
