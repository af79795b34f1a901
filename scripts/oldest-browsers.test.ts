import { readFileSync } from 'node:fs';
import { transformWithOxc } from 'vite';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from './oldest-browsers.ts';

test.each(['index.html', 'docs/hosting.md'])('%s names the browsers that the build is for', (path) => {
  const named = readFileSync(path, 'utf8').matchAll(/(Chrome|Edge|Firefox|Safari)\s(\d+(?:\.\d+)?)/g);
  expect(new Set(Array.from(named, ([, name, version]) => `${name} ${version}`))).toEqual(
    new Set(Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(' '))),
  );
});

test('the start-up check has no syntax from after 2015', async () => {
  const [, check] = /<script>(\s*\/\/ The start-up check.*?)<\/script>/s.exec(readFileSync('index.html', 'utf8'));
  const compiledFor = async (target) => (await transformWithOxc(check, 'check.js', { target })).code;
  expect(await compiledFor('es2015')).toBe(await compiledFor('esnext'));
});
