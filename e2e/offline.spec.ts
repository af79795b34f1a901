import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { folder, SITE, serve } from '../scripts/site.ts';
import { expect, STILL, test } from './harness.ts';

test.use(STILL);

test.use({ caching: true });

/** Another release: its page differs, and so does the revision that its service worker holds for the page. */
function release(path) {
  cpSync(SITE, path, { recursive: true });
  const rewrite = (file, change) => writeFileSync(`${path}/${file}`, change(readFileSync(`${path}/${file}`, 'utf8')));
  rewrite('index.html', (html) => html.replace('<html ', '<html data-release="B" '));
  rewrite('sw.js', (worker) => worker.replace(/(index\.html["`],\s*"?revision"?:\s*["`])/, '$1B'));
  return folder(path);
}

test('after one visit the game plays offline, and an update arrives without losing the game', async ({ game, page }, {
  outputDir,
}) => {
  let files = folder(SITE);
  const site = await serve((request, response) => files(request, response));
  await page.addInitScript(() => {
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (...args) {
      window.readyWhenCaching = Boolean(window.ringAndFountain);
      return register.apply(this, args);
    };
  });
  await game.open(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(await page.evaluate(() => window.readyWhenCaching)).toBe(true);
  const cdp = await page.context().newCDPSession(page);
  const { errors, data } = await cdp.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ display: 'standalone', icons: { length: 3 } });
  await game.begin(/^Play The Fountain/);
  await game.act(['e', 'e']);

  files = release(`${outputDir}/site`);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(game.banner).toContainText('A new version is ready');
  await game.act(['e']);
  await game.choose('Update');
  await expect(page.locator('html')).toHaveAttribute('data-release', 'B');
  await game.ready();

  site.close();
  await game.reload();
  expect(await game.begin(/^Continue The Fountain/)).toMatchObject({ turn: 3 });
  await game.open(`${site.url}?quest=road-01`);
  await game.press('h');
  await expect(game.message).toContainText('you can win in');
});
