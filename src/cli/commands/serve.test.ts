import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cli } from '../testing.ts';

const root = mkdtempSync(join(tmpdir(), 'serve-'));
const site = join(root, 'site');
const stop = new AbortController();
let address: URL;

const start = (line) =>
  new Promise((resolve, reject) => {
    const stdout = { write: (text) => resolve(new URL(/http:\S+/.exec(text)[0])) };
    cli(line, '', { site, signal: stop.signal, stdout }).then(({ err }) => reject(new Error(err)));
  });

beforeAll(async () => {
  mkdirSync(join(site, 'assets'), { recursive: true });
  mkdirSync(join(root, 'outside'));
  for (const path of [
    'site/index.html',
    'site/sw.js',
    'site/assets/main-Ab_d-123.js',
    'site/.env',
    'site-secret.txt',
    'outside/secret.txt',
  ]) {
    writeFileSync(join(root, path), path);
  }
  // Windows makes a junction without a privilege. Elsewhere this is an ordinary link.
  symlinkSync(join(root, 'outside'), join(site, 'link'), 'junction');
  address = await start('serve --port 0');
});

afterAll(() => {
  stop.abort();
  rmSync(root, { recursive: true });
});

test.each([
  ['?quest=fountain', 'site/index.html', 'text/html', 'no-cache'],
  ['sw.js', 'site/sw.js', 'text/javascript', 'no-cache'],
  ['assets/main-Ab_d-123.js', 'site/assets/main-Ab_d-123.js', 'text/javascript', 'immutable'],
])('serves /%s', async (path, body, type, caching) => {
  const response = await fetch(new URL(path, address));
  expect(await response.text()).toBe(body);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': expect.stringContaining(type),
    'cache-control': expect.stringContaining(caching),
    'content-encoding': 'gzip',
  });
});

test('leaves out gzip, or the whole body, when asked', async () => {
  const { headers } = await fetch(address, { headers: { 'accept-encoding': 'gzip;q=0' } });
  expect(headers.get('content-encoding')).toBeNull();
  expect((await fetch(address, { headers: { 'if-none-match': headers.get('etag') } })).status).toBe(304);
  expect((await fetch(address, { method: 'POST' })).status).toBe(405);
});

test.each(['/../site-secret.txt', '/%2e%2e%2fsite-secret.txt', '/link/secret.txt', '/.env', '/assets', '/%', '/%00'])(
  'does not give out %s',
  async (path) => {
    // fetch would tidy the path before sending it.
    const response = await new Promise((resolve) => get(address, { path }, resolve));
    expect(response.resume().statusCode).toBe(404);
  },
);

test('listens on loopback, and says so when a chosen port is busy', async () => {
  expect(address.hostname).toBe('127.0.0.1');
  await expect(start(`serve --port ${address.port}`)).rejects.toThrow(`Port ${address.port} is already in use`);
});

test('moves on to a free port when none is chosen', async () => {
  const [first, second] = [await start([]), await start([])];
  expect(second.port).not.toBe(first.port);
  expect((await fetch(second)).status).toBe(200);
});

test('says how to build a site that is missing', async () => {
  expect(await cli('serve', '', { site: root })).toMatchObject({
    status: 1,
    err: expect.stringContaining('run build'),
  });
});
