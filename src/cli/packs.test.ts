import { expect, test } from 'vitest';
import { readQuestLink } from '../game/record.ts';
import { cli } from './testing.ts';

const GOOD = 'pack: Walks\ntitle: One\n@.>\ntitle: Two\n@..>\n';
const BAD = `${GOOD}title: Typo\n@.?>\ntitle: Walled\n@#>\n`;

test('check names each quest of a pack by its title, and each problem by its line in the pack', async () => {
  expect(await cli('check -', GOOD)).toEqual({
    status: 0,
    err: '',
    out: expect.stringMatching(/^-: "One": This quest can be won, and par is 2 .*\n-: "Two": .* par is 3 .*\n$/),
  });
  const { status, err } = await cli('check -', BAD);
  expect(status).toBe(1);
  expect(err).toMatch(/^-:7:3: "Typo": .*\n-:9:\d: "Walled": This quest cannot be won.*\n2 of 4 quests failed/);
  expect(JSON.parse((await cli('check - --json', BAD)).out)).toMatchObject([
    { pack: 'Walks', title: 'One', line: 2, ok: true, par: 2 },
    { title: 'Two', line: 4, ok: true, par: 3 },
    { title: 'Typo', ok: false, result: null, problems: [{ line: 7, column: 3 }] },
    { title: 'Walled', ok: false, result: 'unwinnable' },
  ]);
  expect(await cli('check -', 'pack: Empty\n')).toMatchObject({ status: 1, err: expect.stringContaining('no quests') });
});

test.each([GOOD, '// A comment.\n@.>\n'])('link holds the whole file, and check reads it back', async (text) => {
  const { out } = await cli('link - --site https://example.org/ring/?quest=classic', text);
  expect(out).toMatch(/^https:\/\/example\.org\/ring\/#rfq1-\S+\n$/);
  expect(readQuestLink(out)).toBe(text);
  expect((await cli(['check', out.trim()])).status).toBe(0);
  expect((await cli('link -', text)).out).toMatch(/^http:\/\/127\.0\.0\.1:8080\/#rfq1-/);
});

test('link refuses a bad quest, and a site that is no address', async () => {
  expect(await cli('link -', BAD)).toMatchObject({ status: 1, out: '', err: expect.stringContaining('-:7:3: "Typo"') });
  expect(await cli('link - --site example.org', GOOD)).toMatchObject({ status: 2, out: '' });
});

test.each(['show', 'solve', 'odds', 'run'])('%s says what to do with a pack', async (command) => {
  expect(await cli(`${command} -`, GOOD)).toMatchObject({ status: 1, err: expect.stringContaining('Use "check"') });
});
