import { deepStrictEqual } from 'node:assert';
import { writeFileSync } from 'node:fs';
import type { SceneName, Snapshot } from '../../src/game/api.ts';
import { type Driver, until } from './drivers.ts';

const WATCH_FAULTS = `void (window.faults = [], ['error', 'unhandledrejection'].map((type) =>
  addEventListener(type, (event) => faults.push(String(event.message ?? event.reason)))))`;

/** On a busy machine a driver releases a key so late that the game takes it for held, and steps again. */
const RELEASE_KEYS = `addEventListener('keydown', ({ key, code }) =>
  setTimeout(() => document.body.dispatchEvent(new KeyboardEvent('keyup', { key, code, bubbles: true }))), true)`;

const LOOK = `ringAndFountain.settled().then(() => JSON.stringify({ snapshot: ringAndFountain.snapshot(),
  drawn: ringAndFountain.drawn(), scene: ringAndFountain.scene(), faults, banner: document.getElementById('banner').textContent }))`;

/** Runs in the page. Focuses the last control with such an accessible name that can take the focus. */
function focusByName(name: RegExp): boolean {
  const textOf = (node: Node): string => {
    if (!(node instanceof Element)) return node.textContent ?? '';
    if (node.getAttribute('aria-hidden') === 'true') return '';
    return node.getAttribute('aria-label') ?? Array.from(node.childNodes, textOf).join(' ');
  };
  return Array.from(document.querySelectorAll<HTMLElement>('button, textarea, input, [tabindex]'))
    .filter((control) => name.test(textOf(control).replace(/\s+/g, ' ').trim()))
    .reverse()
    .some((control) => {
      control.focus();
      return document.activeElement === control;
    });
}

/** The game in a browser's tab, played by real key presses. */
export class Tab {
  constructor(
    readonly driver: Driver,
    readonly url: string,
    /** Begins the path of each screenshot. */
    readonly shots: string,
  ) {}

  async open(address = ''): Promise<void> {
    // A new visit, and never a reload.
    await this.driver.open('about:blank');
    await this.driver.open(this.url + address);
    await this.waitFor('window.ringAndFountain');
    await this.driver.evaluate(WATCH_FAULTS);
    await this.driver.evaluate(RELEASE_KEYS);
  }

  async waitFor(expression: string): Promise<void> {
    await until(expression, () => this.driver.evaluate(`Boolean(${expression})`));
  }

  waitForText(text: RegExp): Promise<void> {
    return this.waitFor(`${text}.test(document.body.innerText)`);
  }

  async focus(name: RegExp): Promise<void> {
    await until(`a control named ${name}`, () => this.driver.evaluate(`(${focusByName})(${name})`));
  }

  /** Presses buttons by name, one after another. */
  async choose(...names: RegExp[]): Promise<void> {
    for (const name of names) {
      await this.focus(name);
      await this.driver.press('Enter');
    }
  }

  /** Waits for the animations, and checks that the engine's grid is drawn and that nothing has gone wrong. */
  async settle(): Promise<Snapshot & { scene: SceneName }> {
    const { snapshot, drawn, scene, faults, banner } = JSON.parse((await this.driver.evaluate(LOOK)) as string);
    deepStrictEqual([drawn, faults, banner], [snapshot?.grid ?? [], [], '']);
    return { ...snapshot, scene };
  }

  async play(keys: Iterable<string>): Promise<Snapshot & { scene: SceneName }> {
    await this.waitFor('ringAndFountain.snapshot()');
    for (const key of keys) {
      await this.driver.press(key);
      await this.settle();
    }
    return this.settle();
  }

  async shoot(what: string): Promise<void> {
    // WebDriver's screenshot is of the last paint, and does not cause one.
    await this.driver.evaluate(
      'new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(() => painted(true))))',
    );
    writeFileSync(`${this.shots}-${what}.png`, await this.driver.screenshot());
  }
}
