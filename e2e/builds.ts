// Other builds of the game than the one under test, and a host on which one takes another's place.
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { addServiceWorker } from '../scripts/offline-site.ts';
import { folder, SITE, serve } from '../scripts/site.ts';
import { test as base } from './harness.ts';

/** Unpacks version 1 as it was released, whose service worker was Workbox's. */
export function releasedBuild(path) {
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync('fixtures/version-1/site.zip')))) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), bytes);
  }
  return path;
}

/** Writes a later build. As after a real change, no script or stylesheet keeps its name. */
export async function nextBuild(path) {
  cpSync(SITE, path, { recursive: true });
  const names = readdirSync(join(path, 'assets')).filter((name) => /\.(js|css)$/.test(name));
  for (const file of ['index.html', ...names.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(path, file), 'utf8');
    writeFileSync(
      join(path, file),
      names.reduce((text, name) => text.replaceAll(name, `next-${name}`), text),
    );
  }
  for (const name of names) renameSync(join(path, 'assets', name), join(path, 'assets', `next-${name}`));
  await addServiceWorker(path);
  return path;
}

/** The id of the build in a folder. Version 1 has none. */
export const buildIn = (path) => /name="build" content="(\w+)"/.exec(readFileSync(`${path}/index.html`, 'utf8'))?.[1];

/** The id of the build that a tab runs, or null in the middle of a reload. */
export const buildOf = (page) =>
  page.evaluate(() => document.querySelector('meta[name="build"]')?.content).catch(() => null);

export const test = base.extend({
  caching: true,
  /** A server of the test's own. Setting `answer` changes what it serves. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = { answer: folder(SITE) };
    await use(Object.assign(host, await serve((request, response) => host.answer(request, response))));
    host.close();
  },
});
