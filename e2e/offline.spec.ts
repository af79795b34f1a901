import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { folder, SITE } from '../scripts/site.ts';
import { buildIn, buildOf, nextBuild, releasedBuild, test } from './builds.ts';
import { expect, Player, STILL } from './harness.ts';

test.use(STILL);

async function visit(game, url) {
  await game.open(url);
  await game.page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

const cacheNames = (page) => page.evaluate(() => caches.keys());

test('after one visit the game plays offline, and an update arrives without losing the game', async ({
  game,
  page,
  host,
}, { outputDir }) => {
  await page.addInitScript(() => {
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (...args) {
      window.readyWhenCaching = Boolean(window.ringAndFountain);
      return register.apply(this, args);
    };
  });
  await visit(game, host.url);
  expect(await page.evaluate(() => window.readyWhenCaching)).toBe(true);
  const cdp = await page.context().newCDPSession(page);
  const { errors, data } = await cdp.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ display: 'standalone', icons: { length: 3 } });
  await game.begin(/^Play The Fountain/);
  await game.act(['e', 'e']);

  const next = await nextBuild(`${outputDir}/next`);
  host.answer = folder(next);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(game.banner).toContainText('A new version is ready');
  await game.act(['e']);
  await game.choose('Update');
  await expect.poll(() => buildOf(page)).toBe(buildIn(next));
  await game.ready();

  host.close();
  await game.reload();
  expect(await game.begin(/^Continue The Fountain/)).toMatchObject({ turn: 3 });
  await game.open(`${host.url}?quest=road-01`);
  await game.press('h');
  await expect(game.message).toContainText('the marked square');
  await game.open(host.url);
  await game.choose('More', 'Quest editor');
  await expect(page.getByRole('status', { name: 'Verdict' })).toContainText('par is');
  const [download] = await Promise.all([page.waitForEvent('download'), game.choose('Menu', 'Download as a game')]);
  expect(download.suggestedFilename()).toBe('quest.html');
});

const UPDATES = {
  'from version 1': async (path) => [releasedBuild(path), SITE],
  'to a later build': async (path) => [SITE, await nextBuild(path)],
};

for (const [name, builds] of Object.entries(UPDATES)) {
  test(`an update ${name} costs a playing tab nothing, and other apps none of their caches`, async ({
    game,
    page,
    context,
    host,
  }, { outputDir }) => {
    const [before, after] = await builds(`${outputDir}/site`);
    host.answer = folder(before);
    await visit(game, `${host.url}?quest=fountain&seed=1`);
    await game.act(['e', 'e']);
    const [oldCache] = await cacheNames(page);
    // Another app, and another copy of the game, in folders of the same host.
    const neighbours = [`workbox-precache-v2-${host.url}blog/`, `ring-and-fountain ${host.url}beta/ 1`];
    for (const name of neighbours) await page.evaluate((name) => caches.open(name).then(() => {}), name);

    const other = new Player(await context.newPage());
    await other.open(host.url);
    host.answer = folder(after);
    await other.page.evaluate(() => void navigator.serviceWorker.ready.then((registration) => registration.update()));
    await expect.poll(() => buildOf(other.page)).toBe(buildIn(after));
    await other.ready();

    await test.step('the playing tab loads Help, the worker and the editor, which the host no longer has', async () => {
      await page.bringToFront();
      await expect(game.banner).toContainText('A new version is ready');
      expect(await game.act(['e'])).toMatchObject({ seed: '1', turn: 3 });
      await game.press('?');
      await expect(game.dialog.locator('canvas').first()).toBeAttached();
      await game.press('Escape');
      await expect(game.dialog).toHaveCount(0);
      await game.press('h');
      await expect(game.message).toContainText(/you can win in|the marked square/);
      // The way to the editor is through the Title, where the tab would take the update.
      const scripts = readdirSync(`${before}/assets`).filter((file) => /^editor-.*\.js$/.test(file));
      const loaded = await page.evaluate((file) => import(`./assets/${file}`).then(Object.keys), scripts[0]);
      expect(loaded).not.toEqual([]);
      expect(await buildOf(page)).toBe(buildIn(before));
    });

    await test.step('the old build is deleted once no tab runs it', async () => {
      await other.page.close();
      await game.choose('Update');
      await expect.poll(() => buildOf(page)).toBe(buildIn(after));
      await game.ready();
      expect(await game.snapshot()).toMatchObject({ seed: '1', turn: 3 });
      await expect.poll(() => cacheNames(page)).not.toContain(oldCache);
      expect(await cacheNames(page)).toEqual([...neighbours, `ring-and-fountain ${host.url} ${buildIn(after)}`]);
    });
  });
}

test('a build that is uploaded file by file is taken only when it is whole', async ({ game, page, host }, {
  outputDir,
}) => {
  const [site, next] = [`${outputDir}/site`, await nextBuild(`${outputDir}/next`)];
  cpSync(SITE, site, { recursive: true });
  host.answer = folder(site);
  await visit(game, host.url);
  const upload = (file, change = (text) => text) =>
    writeFileSync(`${site}/${file}`, change(readFileSync(`${next}/${file}`, 'utf8')));
  const tryUpdate = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const found = new Promise((resolve) => registration.addEventListener('updatefound', resolve));
      await Promise.all([registration.update(), found]);
      const worker = registration.installing;
      if (worker) await new Promise((resolve) => worker.addEventListener('statechange', resolve));
      return registration.waiting ? 'taken' : 'refused';
    });
  // In a game, an update waits to be accepted.
  await game.start('fountain');

  cpSync(`${next}/assets`, `${site}/assets`, { recursive: true });
  const script = `assets/${readdirSync(`${next}/assets`).find((file) => file.startsWith('next-worker'))}`;
  upload('sw.js');
  upload('index.html');
  upload(script, (code) => code.slice(0, 100));
  expect(await tryUpdate(), 'with part of a script').toBe('refused');
  upload(script);
  cpSync(`${SITE}/index.html`, `${site}/index.html`);
  expect(await tryUpdate(), 'with the old page').toBe('refused');
  upload('index.html', (html) => html.slice(0, -100));
  expect(await tryUpdate(), 'with part of the page').toBe('refused');
  expect(await cacheNames(page)).toHaveLength(1);

  upload('index.html', (html) => html.replace('</body>', '<script>window.addedByHost = true</script></body>'));
  expect(await tryUpdate()).toBe('taken');
  await game.choose('Update');
  await expect.poll(() => buildOf(page)).toBe(buildIn(next));
});

const HTML = { 'Content-Type': 'text/html' };
const OTHER_PAGE = '<link rel="icon" href="data:,"><title>Another app</title>';
const OTHER_APPS = {
  'has no sw.js': ({ url }, response) => response.writeHead(url === '/' ? 200 : 404, HTML).end(OTHER_PAGE),
  'answers every address with its page': (_, response) => response.writeHead(200, HTML).end(OTHER_PAGE),
};

for (const [name, answer] of Object.entries(OTHER_APPS)) {
  test(`the next app on a loopback port shows at once, if it ${name}`, async ({ game, page, host }) => {
    await visit(game, host.url);
    host.answer = (_, response) => response.writeHead(502).end();
    await game.reload();

    host.answer = answer;
    await page.reload();
    await expect(page).toHaveTitle('Another app');
    expect(await cacheNames(page)).toEqual([]);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  });
}

test('an update is not taken over progress that could not be saved', async ({ game, page, host }, { outputDir }) => {
  await visit(game, host.url);
  await game.begin(/^Play The Fountain/);
  host.answer = folder(await nextBuild(`${outputDir}/next`));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const offer = await game.button('Update').elementHandle();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await game.act(['e']);
  // The offer may by now have given way to a warning, so this presses it wherever it is.
  await offer.evaluate((button) => button.click());
  await expect(game.banner).toContainText('The update will wait');
  expect(await game.turn()).toBe(1);
});

test('the offline copy is made again after another app has deleted it', async ({ game, page, host }) => {
  await visit(game, host.url);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await game.reload();
  await expect.poll(() => page.evaluate(() => caches.match('index.html').then(Boolean))).toBe(true);
  host.close();
  await game.reload();
});
