// The frames that each of Phaser's two renderers delivers, in the game's two heaviest scenes.
import type { BrowserContextOptions, Page } from '@playwright/test';
import { type BenchBrowser, buildAndServe, DESKTOP, newTab, PHONE, ready, slowProcessor } from './browser.ts';
import { HUGE_QUEST } from './huge-quest.ts';
import { median, type Row } from './row.ts';

const ROUNDS = 5;
/** As often as a tapped walk takes a step. */
const STEP_MS = 110;

const SCENES = {
  'the Ring’s destruction': { quest: 'middle-earth', actions: ['cheat-win'] },
  'scrolling 128 x 128': { quest: HUGE_QUEST, actions: Array<string>(30).fill('e') },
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
        game.act(action);
        await new Promise((resolve) => setTimeout(resolve, gap));
      }
      while (game.scene() === 'World' && game.snapshot()?.status !== 'playing')
        await new Promise(requestAnimationFrame);
      return (1000 * (game.frames() - before)) / (performance.now() - began);
    },
    { ...scene, gap: STEP_MS },
  );
}

export async function benchRenderers(bench: BenchBrowser): Promise<Row[]> {
  const webgl = await buildAndServe('webgl');
  const rateOn = async (url: string, device: BrowserContextOptions, slowdown: number): Promise<number[][]> => {
    const tab = await newTab(bench, device);
    await tab.page.goto(url);
    await ready(tab.page);
    await slowProcessor(tab, slowdown);
    const rates: number[][] = Object.keys(SCENES).map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, scene] of Object.values(SCENES).entries())
        rates[index]?.push(await frameRate(tab.page, scene));
    }
    await tab.page.close();
    return rates;
  };
  const rows: Row[] = [];
  for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    for (const slowdown of [1, 4]) {
      const [ours, theirs] = [
        await rateOn(bench.ours.url, device, slowdown),
        await rateOn(webgl.url, device, slowdown),
      ];
      Object.keys(SCENES).forEach((scene, index) => {
        const [canvas, other] = [median(ours[index] ?? []), median(theirs[index] ?? [])];
        rows.push({
          what: `Frames a second: ${scene}, ${name}${slowdown > 1 ? `, CPU slowed ${slowdown}x` : ''}`,
          ours: canvas.toFixed(1),
          beside: `${other.toFixed(1)}, WebGL`,
          target: 'no fewer',
          met: canvas >= other,
        });
      });
    }
  }
  webgl.close();
  return rows;
}
