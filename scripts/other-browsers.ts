// `npm run test:browsers`: plays both quests to the end, by real key presses, in Firefox and in WebKit.
// On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb xauth
import { deepStrictEqual } from 'node:assert';
import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { firefox } from '@playwright/test';
import games from '../fixtures/games.json' with { type: 'json' };
import { findOnPath } from './chromium.js';
import { serve } from './site.ts';

const OUT = 'out/browsers';
const GAMES = ['Frodo reaches Mount Doom', 'Frodo is caught by the orc', 'the adventurer finds the fountain'];
const KEYS: Readonly<Record<string, string>> = { n: 'w', s: 's', w: 'a', e: 'd', nw: 'q', ne: 'e', sw: 'z', se: 'c' };

/** The little that the two ways of driving a browser have in common. */
interface Driver {
  open(url: string): Promise<unknown>;
  press(key: string): Promise<unknown>;
  /** Evaluates an expression, and waits for it if it is a promise. */
  evaluate(expression: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}

function need(names: string[], debianPackage: string): string {
  const path = findOnPath(names);
  if (!path) throw new Error(`${names[0]} is not on PATH. On Debian: apt-get install ${debianPackage}`);
  return path;
}

async function until<T>(what: string, attempt: () => Promise<T>): Promise<T> {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; ) {
    const result = await attempt().catch(() => undefined);
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

async function driveFirefox(): Promise<Driver> {
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: need(['firefox-esr', 'firefox'], 'firefox-esr'),
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    press: (key) => page.keyboard.press(key),
    evaluate: (expression) => page.evaluate(expression),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** Playwright cannot drive a system's WebKit, so this speaks plain WebDriver to it. */
async function driveWebKit(): Promise<Driver> {
  const free = await serve();
  free.close();
  const command = [
    '-a',
    '-s',
    '-screen 0 1400x900x24',
    need(['WebKitWebDriver'], 'webkit2gtk-driver'),
    `--port=${new URL(free.url).port}`,
  ];
  const server = spawn(need(['xvfb-run'], 'xvfb xauth'), command, { detached: true, stdio: 'ignore' });
  process.on('exit', () => server.pid && process.kill(-server.pid));
  server.unref();
  const call = async (method: string, path: string, body?: object): Promise<unknown> => {
    const response = await fetch(free.url + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
    return value;
  };
  await until('WebKitWebDriver', () => call('GET', 'status'));
  const { sessionId } = (await call('POST', 'session', { capabilities: {} })) as { sessionId: string };
  const post = (path: string, body: object): Promise<unknown> => call('POST', `session/${sessionId}/${path}`, body);
  return {
    open: (url) => post('url', { url }),
    press: (value) =>
      post('actions', {
        actions: [{ type: 'key', id: 'keys', actions: ['keyDown', 'keyUp'].map((type) => ({ type, value })) }],
      }),
    evaluate: (expression) => post('execute/sync', { script: `return ${expression};`, args: [] }),
    screenshot: async () => Buffer.from((await call('GET', `session/${sessionId}/screenshot`)) as string, 'base64'),
    close: () => call('DELETE', `session/${sessionId}`),
  };
}

const WATCH_FAULTS = `void (window.faults = [], ['error', 'unhandledrejection'].map((type) =>
  addEventListener(type, (event) => faults.push(String(event.message ?? event.reason)))))`;
const LOOK = `ringAndFountain.settled().then(() => JSON.stringify({ ...ringAndFountain.snapshot(), drawn: ringAndFountain.drawn(),
  scene: ringAndFountain.scene(), faults, banner: document.getElementById('banner').textContent }))`;

async function playThrough(name: string, driver: Driver, url: string): Promise<void> {
  const open = async (address: string): Promise<void> => {
    await driver.open(url + address);
    await until('the game', () => driver.evaluate('Boolean(window.ringAndFountain)'));
    await driver.evaluate(WATCH_FAULTS);
  };
  const shoot = async (what: string): Promise<void> => {
    // WebDriver's screenshot is of the last paint, and does not cause one.
    await driver.evaluate(
      'new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(() => painted(true))))',
    );
    writeFileSync(`${OUT}/${name}-${what}.png`, await driver.screenshot());
  };
  await open('');
  await shoot('title');
  for (const game of games.filter((each) => GAMES.includes(each.name))) {
    await open(`?quest=${game.quest}&seed=${game.seed}`);
    await shoot(game.quest);
    let seen: Record<string, unknown> = {};
    for (const move of game.actions.split(' ')) {
      await driver.press(KEYS[move] ?? '');
      seen = JSON.parse((await driver.evaluate(LOOK)) as string);
      deepStrictEqual([seen.drawn, seen.faults, seen.banner], [seen.grid, [], '']);
    }
    deepStrictEqual(seen, { ...seen, ...game.end, scene: 'GameOver' });
    await until('par, from the worker', () =>
      driver.evaluate(`/par \\d/.test(document.getElementById('ending').textContent)`),
    );
    await shoot(`${game.quest}-${game.end.status}`);
    console.log(`${name}: ${game.name}`);
  }
}

mkdirSync(OUT, { recursive: true });
const site = await serve();
for (const [name, drive] of Object.entries({ firefox: driveFirefox, webkit: driveWebKit })) {
  const driver = await drive();
  await playThrough(name, driver, site.url).finally(() => driver.close());
}
site.close();
console.log(`Screenshots are in ${OUT}/.`);
