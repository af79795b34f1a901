import { expect, test } from 'vitest';
import links from '../../fixtures/version-1-ring/links.json';
import { cli } from './testing.ts';

test('show, run and replay know the Ring and its pieces', async () => {
  expect((await cli(['show', links.quest.link])).out).toBe(links.quest.text);
  const ran = await cli(`run ${links.quest.link} ring e e e e w s s e e e --seed 1`);
  expect(ran.out).toMatch(
    /1 use left\.\nThe gate at row 3, column 5 is open\.\n.*held by a boulder\.\nCongratulations/,
  );
  expect(await cli(['replay', links.records[0].record])).toEqual(ran);
});
