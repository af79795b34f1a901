// Where the game cannot start, the page holds one sentence that says what to do, and no button.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { folder, SITE, serve } from '../scripts/site.ts';
import { expect, STILL, test } from './harness.ts';

test.use(STILL);

async function expectOnly(page, advice) {
  await expect(page.getByRole('alert')).toContainText(advice);
  await expect(page.getByRole('button')).toHaveCount(0);
}

test.describe('the game cannot start', () => {
  // The browser reports each of these failures in its console too.
  test.afterEach(async ({ page, faults }) => {
    await page.close();
    faults.length = 0;
  });

  test('from a disk, built or not', async ({ page }) => {
    for (const file of [`${SITE}/index.html`, 'index.html']) {
      await page.goto(pathToFileURL(resolve(file)).href);
      await expectOnly(page, 'cannot run from a file on a disk');
    }
  });

  test('when its script is blocked, or broken', async ({ page }) => {
    await page.route('**/assets/index-*.js', (route) => route.abort());
    await page.goto('?quest=fountain');
    await expectOnly(page, 'Check the connection');
    await page.route('**/assets/index-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '(' }));
    await page.reload();
    await expectOnly(page, 'could not start');
  });

  test('when no script may run', async ({ page }) => {
    const files = folder(SITE);
    const site = await serve((request, response) =>
      files(request, response.setHeader('Content-Security-Policy', "script-src 'none'")),
    );
    await page.goto(site.url).finally(site.close);
    await expect(page.getByRole('button')).toHaveCount(0);
    expect(await page.evaluate(() => getComputedStyle(document.documentElement, '::before').content)).toContain(
      'Allow scripts',
    );
  });

  test('in a frame that has no origin', async ({ page, site }) => {
    await page.goto('licences.txt');
    await page.evaluate((url) => {
      document.body.innerHTML = `<iframe sandbox="allow-scripts" src="${url}"></iframe>`;
    }, site.url);
    await expectOnly(page.frameLocator('iframe'), 'allow-same-origin');
  });

  test('in an old browser', async ({ page }) => {
    await page.addInitScript(() => {
      const { supports } = CSS;
      const lacking = location.search.slice(1);
      delete Array.prototype[lacking];
      CSS.supports = (feature) => !feature.includes(lacking) && supports(feature);
    });
    for (const lacking of ['toSorted', ':has', 'color-mix']) {
      await page.goto(`?${lacking}`);
      await expectOnly(page, 'too old');
    }
  });
});

test('a script that the host added may fail without stopping the game', async ({ game, page, faults }) => {
  await page.route('**/', async (route) => {
    const added = '<script type="module" src="counter.js"></script><script>missing()</script></head>';
    const html = await (await route.fetch()).text();
    await route.fulfill({ contentType: 'text/html', body: html.replace('</head>', added) });
  });
  await game.start('@.>');
  expect(await game.act(['e'])).toMatchObject({ turn: 1 });
  await expect(page.locator('#board')).toBeVisible();
  expect(faults.splice(0)).toHaveLength(2);
});
