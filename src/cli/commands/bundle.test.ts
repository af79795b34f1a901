import { existsSync, linkSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { GAME_SLOT, TEMPLATE_FILE, TITLE_SLOT } from '../../bundle/template-format.ts';
import { cli } from '../testing.ts';

let site: string;
const path = (name) => join(site, name);
const read = (name) => readFileSync(path(name), 'utf8');

beforeEach(() => {
  site = mkdtempSync(join(tmpdir(), 'bundle-'));
  writeFileSync(path(TEMPLATE_FILE), `<title>${TITLE_SLOT}</title><script>${GAME_SLOT}</script></html>`);
});
afterEach(() => rmSync(site, { recursive: true }));

function bundle(text, out = 'game.html') {
  writeFileSync(path('quest.txt'), text);
  return cli(['bundle', path('quest.txt'), '--out', path(out)], '', { site });
}

function written() {
  const [, title, json] = /^<title>([^<]*)<\/title><script>([^<]*)<\/script><\/html>$/.exec(read('game.html'));
  return { shown: title.replaceAll('&lt;', '<').replaceAll('&amp;', '&'), ...JSON.parse(json) };
}

test.each(['</script>', '<!-- <script>', '</title><b>', '&lt; $& $`', GAME_SLOT, TITLE_SLOT])(
  'the title %s stays text',
  async (title) => {
    const text = `title: ${title}\nH.> // </script>\n`;
    expect(await bundle(text)).toMatchObject({ status: 0, err: '' });
    expect(written()).toEqual({ shown: title, title, text });
  },
);

test('a quest with errors is refused with the reader’s message', async () => {
  const { status, err } = await bundle('H.H>');
  expect([status, existsSync(path('game.html'))]).toEqual([1, false]);
  expect(err).toBe((await cli(['show', path('quest.txt')])).err);
});

test('a quest that cannot be won is written, with a warning', async () => {
  expect(await bundle('H#>')).toMatchObject({ status: 0, err: expect.stringMatching(/warning: .*cannot be won/) });
  expect(written().text).toBe('H#>');
});

test('a pack goes under its name, and a bad quest in it is named', async () => {
  const pack = (map) => `pack: Two\ntitle: One\nH.>\ntitle: Other\n${map}\n`;
  expect(await bundle(pack('H.H>'))).toMatchObject({ status: 1, err: expect.stringMatching(/:5:3: "Other"/) });
  expect(await bundle(pack('H#>'))).toMatchObject({ status: 0, err: expect.stringMatching(/^\S+ warning: "Other"/) });
  expect(written().title).toBe('Two');
});

test.each(['quest.txt', 'link.html'])('the input is not overwritten as %s', async (out) => {
  writeFileSync(path('quest.txt'), '');
  linkSync(path('quest.txt'), path('link.html'));
  expect(await bundle('H.>', out)).toMatchObject({ status: 1, err: expect.stringContaining('would overwrite') });
  expect(read('quest.txt')).toBe('H.>');
});

test('each other failure names its cause', async () => {
  expect(await cli('bundle quest.txt')).toMatchObject({ status: 2, err: expect.stringContaining('--out is missing') });
  expect((await cli(['bundle', path('none'), '--out', path('a')], '', { site })).err).toContain('no such file');
  expect((await bundle('H.>', 'none/game.html')).err).toContain('its folder does not exist');
  writeFileSync(path(TEMPLATE_FILE), read(TEMPLATE_FILE).slice(0, -3));
  expect((await bundle('H.>')).err).toContain('is damaged');
  rmSync(path(TEMPLATE_FILE));
  expect((await bundle('H.>')).err).toContain('not built');
});
