import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { serve } from '../scripts/site.ts';
import { GamePage, MOVE_KEYS } from '../src/playwright.ts';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 844, height: 390 } };

/**
 * For `test.use`. Without a graphics card, animation is most of a playthrough's cost, so the tests that are not about
 * it turn it off. `ANIMATED` turns it back on for one group.
 */
export const STILL = { contextOptions: { reducedMotion: 'reduce' } };
export const ANIMATED = { contextOptions: { reducedMotion: 'no-preference' } };

export const KEYS = MOVE_KEYS;

/** An empty field, with the goal out of the way. */
export const FIELD = `wait: yes\n${'.'.repeat(12)}\n.H${'.'.repeat(10)}\n${`${'.'.repeat(12)}\n`.repeat(5)}${'.'.repeat(11)}>`;

const worked = JSON.parse(readFileSync('fixtures/games.json', 'utf8'));
export function workedGame(name) {
  const game = worked.find((each) => each.name === name);
  return { ...game, moves: game.actions.split(' ') };
}

export const cli = (...args) => execFileSync(process.execPath, ['dist/cli/main.js', ...args], { encoding: 'utf8' });

/** The package's page object, with checks of what is drawn, and the page's buttons and messages. */
export class Player extends GamePage {
  constructor(page) {
    super(page);
    this.message = page.locator('#message');
    this.banner = page.locator('#banner');
    this.dialog = page.getByRole('dialog');
  }

  open(address = '') {
    return this.goto(address);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async turn() {
    return (await this.snapshot())?.turn;
  }

  async start(quest, seed = '1') {
    await this.openQuest(quest, { seed });
  }

  /** Waits for the animations, checks what is drawn against the engine, and gives the snapshot. */
  async settle() {
    const { snapshot, drawn } = await this.page.evaluate(async () => {
      await window.ringAndFountain.settled();
      return { snapshot: window.ringAndFountain.snapshot(), drawn: window.ringAndFountain.drawn() };
    });
    expect(drawn).toEqual(snapshot?.grid ?? []);
    return snapshot;
  }

  /** So that every move that is pressed or tapped has its picture checked. */
  settled() {
    return this.settle();
  }

  async act(actions) {
    await this.page.evaluate((all) => all.map((action) => window.ringAndFountain.act(action).turn), actions);
    return this.settle();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async playByKeys(moves) {
    for (const move of moves) await this.pressMove(move);
  }

  tap(row, col) {
    return this.tapSquare(row, col);
  }

  async playByTaps(moves) {
    for (const move of moves) await this.tapMove(move);
    return this.settle();
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' }).last();
  }

  /** Presses buttons by name, one after another. */
  async choose(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Presses a Title card's button and waits for its game. */
  async begin(name) {
    await this.choose(name);
    await expect(this.page.locator('#board')).toBeVisible();
    return this.settle();
  }

  async expectAccessible() {
    // Left to itself, each run sends the whole of axe again, and opens a second page that only frames need.
    const loaded = await this.page.evaluate(() => 'axe' in window);
    const axe = new AxeBuilder({ page: this.page, axeSource: loaded ? ';' : undefined }).setLegacyMode();
    const { violations } = await axe.options({ resultTypes: ['violations'] }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120))}`)).toEqual([]);
  }
}

/** Every test also fails on a console error, an uncaught exception, or a request to another host. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),
  /** Caching the whole game for every test would only slow them; offline.spec.ts turns it on. */
  caching: [false, { option: true }],
  faults: [
    async ({ context, caching }, use) => {
      const errors = [];
      if (!caching) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (error) => errors.push(String(error.error().stack)));
      context.on('request', (request) => {
        if (!/^(http:\/\/127\.0\.0\.1:|data:|blob:)/.test(request.url())) errors.push(`asked for ${request.url()}`);
      });
      await use(errors);
      expect(errors.slice(0, 5)).toEqual([]);
    },
    { auto: true },
  ],
  game: ({ page }, use) => use(new Player(page)),
});

/** Stops the page's clock, so that time passes only by `page.clock.runFor`. The clock must have been installed. */
export async function stopClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}
