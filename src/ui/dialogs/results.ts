// Each quest's wins, losses and fewest turns. Loaded on demand.

import { builtIns } from '../../quest/load.ts';
import { mustRead, readQuest } from '../../quest/read.ts';
import type { App } from '../../session/app.ts';
import { streak } from '../../session/daily.ts';
import { gameNameOf, listDrafts } from '../../storage/drafts.ts';
import { resultNames, resultOf, type Tally } from '../../storage/results.ts';
import { capital, count, titleOf } from '../../text/names.ts';
import { openDialog, reading } from '../kit/dialog.ts';
import { h } from '../kit/dom.ts';

export async function openResults({ stores: { device } }: App): Promise<void> {
  const titles = new Map((await builtIns()).map(({ id, text }) => [id, titleOf(mustRead(text))]));
  for (const { id, text } of listDrafts(device).drafts) {
    const { quest } = readQuest(text);
    if (quest) titles.set(gameNameOf(id, quest), titleOf(quest));
  }
  // A player's own quest that has been edited since is no longer the one that was played.
  const played = resultNames(device).filter((name) => titles.has(name) || !name.startsWith('own-'));
  const names = [...new Set([...titles.keys(), ...played.toReversed()])].filter((name) => played.includes(name));
  const cells = ({ wins, losses, fewest }: Tally): HTMLElement[] =>
    [wins, losses, fewest ?? '–'].map((figure) => h('td', {}, `${figure}`));
  const rows = names.map((name) => {
    const { unassisted, assisted } = resultOf(device, name);
    const title = titles.get(name) ?? capital(name.replace('-', ': '));
    return h('tr', {}, h('th', { scope: 'row' }, title), ...cells(unassisted), ...cells(assisted));
  });
  const kinds = ['Unassisted', 'Assisted'];
  const head = h(
    'thead',
    {},
    h(
      'tr',
      {},
      h('th', { rowspan: 2, scope: 'col' }, 'Quest'),
      ...kinds.map((kind) => h('th', { colspan: 3, scope: 'colgroup' }, kind)),
    ),
    h('tr', {}, ...kinds.flatMap(() => ['Won', 'Lost', 'Best'].map((label) => h('th', { scope: 'col' }, label)))),
  );
  const text = reading(
    'Your results',
    rows.length > 0
      ? h('table', { class: 'results' }, head, h('tbody', {}, ...rows))
      : h('p', {}, 'No quest has been won or lost yet.'),
    h(
      'p',
      {},
      `Best is the fewest turns. A game with an undo, a hint or a cheat is assisted. Daily streak: ${count(streak(device), 'day')}.`,
    ),
  );
  openDialog('Results', [text], 'wide');
}
