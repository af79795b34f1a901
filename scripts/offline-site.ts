// Gives a built site its service worker, which holds a list of the site's files and their hashes.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build, type Plugin } from 'vite';
import { type Build, PAGE } from '../src/service-worker/build.ts';
import { BUILD_TARGET } from './oldest-browsers.ts';

const WORKER = 'sw.js';
/** The game itself never asks for these. */
const NOT_CACHED = [WORKER, 'preview.png', 'licences.txt'];
const BUILD_TAG = /<meta name="build" content="\w*">/;

function sha256(bytes: string | Buffer): Buffer {
  return createHash('sha256').update(bytes).digest();
}

function describeBuild(site: string): Build {
  const paths = readdirSync(site, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => /\.\w+$/.test(path) && !/(^|\/)\./.test(path) && ![PAGE, ...NOT_CACHED].includes(path))
    .sort();
  const files = Object.fromEntries(
    paths.map((path) => [path, `sha256-${sha256(readFileSync(join(site, path))).toString('base64')}`]),
  );
  const id = sha256(JSON.stringify(files) + readFileSync(join(site, PAGE), 'utf8')).toString('hex', 0, 8);
  return { id, files };
}

/** Writes the build's id into the folder's page, and the service worker beside it. */
export async function addServiceWorker(site: string): Promise<void> {
  const described = describeBuild(site);
  const html = readFileSync(join(site, PAGE), 'utf8');
  if (!BUILD_TAG.test(html)) throw new Error(`${PAGE} needs <meta name="build" content="">.`);
  writeFileSync(join(site, PAGE), html.replace(BUILD_TAG, `<meta name="build" content="${described.id}">`));
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { BUILD: JSON.stringify(described) },
    build: {
      target: BUILD_TARGET,
      outDir: site,
      emptyOutDir: false,
      rolldownOptions: { input: 'src/service-worker/main.ts', output: { format: 'iife', entryFileNames: WORKER } },
    },
  });
}

export function offlineSite(): Plugin {
  return { name: 'offline-site', writeBundle: ({ dir }) => addServiceWorker(dir as string) };
}
