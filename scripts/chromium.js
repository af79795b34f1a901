import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

/** Keeps the browser off the network and the graphics card, so that every machine runs the same test. */
const ARGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/**
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/**
 * Launch options for the Chromium named in CHROMIUM_PATH, else one on PATH, else Playwright's own.
 * @returns {{ executablePath: string | undefined, args: string[] }}
 */
export function chromiumOptions() {
  return { executablePath: process.env.CHROMIUM_PATH || findOnPath(NAMES), args: ARGS };
}
