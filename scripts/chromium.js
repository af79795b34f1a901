import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell has no window to build, and opens a page in about half the time.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

const DISABLED_FEATURES = [
  // Even without a screen, every new window loads the address bar's pages and a spare process. That costs more than
  // loading the game does.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Playwright turns these off itself, but Chromium reads only the last --disable-features.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

/** Keeps the browser off the network and the graphics card, so that every machine runs the same test. */
const ARGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--disable-features=${DISABLED_FEATURES.join(',')}`,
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
