import { expect, test } from 'vitest';
import { DraftSlot, gameNameOf } from '../storage/drafts.ts';
import { listResults } from './result-list.ts';
import { custom, openTab } from './testing.ts';

test('results are listed by title, without those of a player’s quest that has been changed since', async () => {
  const tab = openTab();
  const text = 'title: Mine\n@>';
  new DraftSlot(tab.device, 'a').write({ text, edited: 1 });
  const [own, outdated] = [text, '@.>'].map((each) => gameNameOf('a', custom(each).quest));
  for (const name of ['daily-2027-03-01', 'daily-2027-03-02', 'endless-easy', outdated, own, 'fountain']) {
    tab.starter.startInTab(custom('seed: 1\n@>'), '1', name);
    tab.act('e');
  }
  const results = await listResults(tab.device);
  expect(results.map(({ title }) => title)).toEqual([
    'The Quest for the Fountain of Fulfillment',
    'Mine',
    'Endless: easy',
    'Daily: 2027-03-02',
    'Daily: 2027-03-01',
  ]);
  expect(results[0]).toMatchObject({ unassisted: { wins: 1, losses: 0, fewest: 1 }, assisted: { wins: 0 } });
});
