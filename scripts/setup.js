// Installs and builds whatever is missing or stale. Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const INSTALLED = 'node_modules/.installed';
const BUILT = 'dist/.built';
const SOURCES = ['src', 'assets', 'scripts', 'index.html', 'vite.config.ts', 'package.json', 'package-lock.json'];

export const NO_BUILD_TOOLS =
  'The game was not built, because its development packages are not installed. "npm start" installs them, builds the game and serves it. "npm ci --include=dev" installs them and builds it.';

/**
 * Runs a command line in view of the user, and stops here if it fails.
 * @param {string} command
 * @returns {void}
 */
export function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/**
 * @param {string[]} paths
 * @returns {string}
 */
function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/**
 * @param {string} stamp
 * @param {string[]} paths
 * @returns {boolean}
 */
function isFresh(stamp, paths) {
  return existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(paths);
}

/**
 * False before `npm ci`, and after `npm ci --omit=dev`.
 * @returns {boolean}
 */
export function hasBuildTools() {
  try {
    createRequire(import.meta.url).resolve('vite');
    return true;
  } catch {
    return false;
  }
}

/**
 * Vite, or else a plain message and the end of the process.
 * @returns {Promise<typeof import('vite')>}
 */
export function importVite() {
  if (hasBuildTools()) return import('vite');
  console.error(NO_BUILD_TOOLS);
  process.exit(1);
}

/** @returns {void} */
export function ensureInstalled() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || major === 21 || (major === 20 && minor < 19) || (major === 22 && minor < 12)) {
    console.error(`Building needs Node 20.19, 22.12 or a later release of either; this is ${process.version}.`);
    process.exit(1);
  }
  if (isFresh(INSTALLED, ['package-lock.json']) && existsSync('node_modules/vite')) return;
  console.log('Installing packages...');
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
  writeFileSync(INSTALLED, fingerprint(['package-lock.json']));
}

/** @returns {void} */
export function markBuilt() {
  writeFileSync(BUILT, fingerprint(SOURCES));
}

/** @returns {void} */
export function ensureBuilt() {
  if (isFresh(BUILT, SOURCES)) return;
  console.log('Building...');
  run('npm run --silent build');
}
