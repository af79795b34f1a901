// `ring-and-fountain/playwright`: a page object for tests. docs/automation.md describes it.
import type { Page } from '@playwright/test';
import { isDirection, toward } from './engine/squares.ts';
import type { Move, RingAndFountain, SeedOptions, Snapshot } from './game/api.ts';

export type * from './game/api.ts';

/** A key for each move, as Playwright names it, unless the player has changed them. */
export const MOVE_KEYS: Readonly<Record<Move, string>> = {
  n: 'ArrowUp',
  s: 'ArrowDown',
  w: 'ArrowLeft',
  e: 'ArrowRight',
  nw: 'q',
  ne: 'e',
  sw: 'z',
  se: 'c',
  wait: 'Space',
  ring: 'f',
};

function checkMove(move: Move): void {
  if (Object.hasOwn(MOVE_KEYS, move)) return;
  throw new Error(`Unknown move "${move}". Use ${Object.keys(MOVE_KEYS).join(', ')}.`);
}

/** The game in a Playwright page. */
export class GamePage {
  readonly page: Page;
  readonly #url: string;

  /** `url` is where the game is served. Without it, that is Playwright's `baseURL`. */
  constructor(page: Page, url = '') {
    this.page = page;
    this.#url = url;
  }

  /** Loads the page, with an address such as `?daily=2030-01-01` if one is given, and waits until it is ready. */
  async goto(address = ''): Promise<void> {
    await this.page.goto(this.#url ? new URL(address, this.#url).href : address);
    await this.ready();
  }

  /** Waits for `window.ringAndFountain`. */
  async ready(): Promise<void> {
    await this.page.waitForFunction(() => 'ringAndFountain' in window);
  }

  /** Starts a built-in id or a quest's text. A blank page loads the game first. */
  async openQuest(quest: string, { seed }: SeedOptions = {}): Promise<Snapshot> {
    await (this.page.url() === 'about:blank' ? this.goto() : this.ready());
    return this.call('start', quest, seed?.toString());
  }

  /** Calls a member of `window.ringAndFountain`. */
  call<Member extends keyof RingAndFountain>(
    member: Member,
    ...args: Parameters<RingAndFountain[Member]>
  ): Promise<Awaited<ReturnType<RingAndFountain[Member]>>> {
    const called = { name: member as keyof RingAndFountain, values: args as unknown[] };
    return this.page.evaluate(({ name, values }) => Reflect.apply(window.ringAndFountain[name], null, values), called);
  }

  /** The game now; null on the Title. */
  snapshot(): Promise<Snapshot | null> {
    return this.call('snapshot');
  }

  /** Waits until every animation and walk is over, and gives the snapshot. Rejects on the Title. */
  async settled(): Promise<Snapshot> {
    const snapshot = await this.page.evaluate(async () => {
      await window.ringAndFountain.settled();
      return window.ringAndFountain.snapshot();
    });
    if (!snapshot) throw new Error('There is no game. Call openQuest() first.');
    return snapshot;
  }

  /** Presses a move's key, and waits until the game has settled. */
  async pressMove(move: Move): Promise<Snapshot> {
    checkMove(move);
    await this.page.keyboard.press(MOVE_KEYS[move]);
    return this.settled();
  }

  /** Taps the square that a step leads to, the hero to wait, or the Ring's button. Waits until the game has settled. */
  async tapMove(move: Move): Promise<Snapshot> {
    checkMove(move);
    const { hero, ring } = await this.settled();
    if (move !== 'ring') {
      const { row, col } = isDirection(move) ? toward(hero, move) : hero;
      await this.tapSquare(row, col);
    } else {
      const box = ring && (await this.page.locator('#ring-button').boundingBox());
      if (!box) throw new Error('The Ring cannot be tapped: this game shows no button for it.');
      await this.#tapAt(box.x + box.width / 2, box.y + box.height / 2);
    }
    return this.settled();
  }

  /** Taps a square, which if it is far away starts a walk. It does not wait for the game to settle. */
  async tapSquare(row: number, col: number): Promise<void> {
    const point = await this.call('squareCenter', row, col);
    if (!point) throw new Error(`Row ${row}, column ${col} cannot be tapped: it is off the screen, or covered.`);
    await this.#tapAt(point.x, point.y);
  }

  /** With a finger if the page has a touch screen, and otherwise with the mouse. */
  async #tapAt(x: number, y: number): Promise<void> {
    const hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0 || 'ontouchstart' in window);
    await (hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }
}
