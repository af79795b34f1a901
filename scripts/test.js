// `npm test`: from a fresh clone through lint, types, unit tests and playthroughs.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromiumOptions } from './chromium.js';
import { ensureBuilt, ensureInstalled, run } from './setup.js';

/** @returns {Promise<void>} */
async function ensureChromium() {
  const { chromium } = await import('@playwright/test');
  const { executablePath } = chromiumOptions();
  if (existsSync(executablePath ?? chromium.executablePath())) return;
  if (executablePath) console.error(`CHROMIUM_PATH names ${executablePath}, which does not exist.`);
  else if (spawnSync('npx playwright install chromium', { shell: true, stdio: 'inherit' }).status === 0) return;
  console.error(`The playthroughs need Chromium. Do one of these, then run npm test again:
  Debian:    sudo apt-get install chromium-headless-shell
  Anywhere:  npx playwright install --with-deps chromium
  Or set CHROMIUM_PATH to the full path of a Chrome or Chromium that you have.`);
  process.exit(1);
}

ensureInstalled();
run('npm run --silent lint');
run('npm run --silent types');
run('npm run --silent unit');
ensureBuilt();
await ensureChromium();
run('npm run --silent e2e');
