// Each quest's wins, losses and fewest turns. Loaded on demand.
import type { App } from '../../session/app.ts';
import { streak } from '../../session/daily.ts';
import { listResults } from '../../session/result-list.ts';
import type { Tally } from '../../storage/results.ts';
import { count } from '../../text/names.ts';
import { openDialog, reading } from '../kit/dialog.ts';
import { h } from '../kit/dom.ts';

export async function openResults({ stores: { device } }: App): Promise<void> {
  const cells = ({ wins, losses, fewest }: Tally): HTMLElement[] =>
    [wins, losses, fewest ?? '–'].map((figure) => h('td', {}, `${figure}`));
  const rows = (await listResults(device)).map(({ title, unassisted, assisted }) =>
    h('tr', {}, h('th', { scope: 'row' }, title), ...cells(unassisted), ...cells(assisted)),
  );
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
