// Starts Firefox and WebKit, and gives both the same few controls.
import { spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { firefox } from '@playwright/test';
import { findOnPath } from '../chromium.js';
import { serve } from '../site.ts';

const WEBDRIVER_KEYS: Readonly<Record<string, string>> = { Enter: '\uE007', F2: '\uE032' };

/** The little that the two ways of driving a browser have in common. */
export interface Driver {
  open(url: string): Promise<unknown>;
  press(key: string): Promise<unknown>;
  /** Evaluates an expression, and waits for it if it is a promise. */
  evaluate(expression: string): Promise<unknown>;
  /** The text of the file that `start` makes the page download. */
  download(start: () => Promise<void>): Promise<string>;
  screenshot(): Promise<Buffer>;
  close(): Promise<unknown>;
}

function need(names: string[], debianPackage: string): string {
  const path = findOnPath(names);
  if (!path) throw new Error(`${names[0]} is not on PATH. On Debian: apt-get install ${debianPackage}`);
  return path;
}

export async function until<T>(what: string, attempt: () => Promise<T>): Promise<T> {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; ) {
    const result = await attempt().catch(() => undefined);
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export async function driveFirefox(): Promise<Driver> {
  const downloadsPath = mkdtempSync(join(tmpdir(), 'downloads-'));
  process.on('exit', () => rmSync(downloadsPath, { recursive: true, force: true }));
  const browser = await firefox.launch({
    downloadsPath,
    // The panel would take the keys.
    firefoxUserPrefs: { 'browser.download.alwaysOpenPanel': false },
    channel: 'moz-firefox',
    executablePath: need(['firefox-esr', 'firefox'], 'firefox-esr'),
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    press: (key) => page.keyboard.press(key),
    evaluate: (expression) => page.evaluate(expression),
    // Playwright does not hear of this browser's downloads, so the folder is watched. A file is empty until it is whole.
    async download(start): Promise<string> {
      const before = readdirSync(downloadsPath);
      await start();
      return until('a download', async () => {
        const file = readdirSync(downloadsPath).find((name) => !before.includes(name) && !name.endsWith('.part'));
        return file ? readFileSync(join(downloadsPath, file), 'utf8') : '';
      });
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** Playwright cannot drive a system's WebKit, so this speaks plain WebDriver to it. */
export async function driveWebKit(): Promise<Driver> {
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
  const evaluate = (expression: string): Promise<unknown> =>
    post('execute/sync', { script: `return ${expression};`, args: [] });
  return {
    open: (url) => post('url', { url }),
    press(key): Promise<unknown> {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key }));
      return post('actions', { actions: [{ type: 'key', id: 'keys', actions }] });
    },
    evaluate,
    // WebDriver cannot answer this browser's Save dialog, so the file is read from the link that would have opened it.
    async download(start): Promise<string> {
      await evaluate(`void (window.downloaded = null, HTMLAnchorElement.prototype.click = function () {
        if (this.download) window.downloaded = fetch(this.href).then((response) => response.text());
      })`);
      await start();
      return (await until('a download', () => evaluate('window.downloaded'))) as string;
    },
    screenshot: async () => Buffer.from((await call('GET', `session/${sessionId}/screenshot`)) as string, 'base64'),
    close: () => call('DELETE', `session/${sessionId}`),
  };
}
