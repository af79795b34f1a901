// The two questions of the original games' menu: where to, and which cheat.

import { type Cheat, parseAction } from '../../engine/actions.ts';
import type { Session } from '../../session/session.ts';
import { squareName } from '../../text/names.ts';
import { field, openDialog, openForm } from '../kit/dialog.ts';
import { button, h } from '../kit/dom.ts';

export function openDestination(session: Session): void {
  const game = session.playing;
  if (!game) return;
  const input = (): HTMLInputElement => h('input', { inputmode: 'numeric', autocomplete: 'off', size: 4 });
  const [row, col] = [input(), input()];
  row.addEventListener('keydown', (event) => {
    // The original asks for the row, then the column.
    if (!['Enter', ',', ' '].includes(event.key) || !/^\s*[+-]?\d+$/.test(row.value)) return;
    event.preventDefault();
    col.select();
    col.focus();
  });
  const fields = [
    h('p', {}, `You are at ${squareName(game.state.hero)}.`),
    h('div', { class: 'row' }, field('Row', row), field('Column', col)),
  ];
  openForm('Move to a square', fields, 'Move', () => {
    const action =
      parseAction(`${row.value},${col.value}`) ?? (row.value.includes(',') ? parseAction(row.value) : null);
    if (action) session.act(action);
    if (action && !session.message.refusal) return undefined;
    row.focus();
    row.select();
    return action
      ? `${session.message.text} Try again.`
      : 'The row and the column must each be a whole number, such as 3 and 14.';
  });
}

const CHEATS: readonly { label: string; key: string; cheat: Cheat | null }[] = [
  { label: 'Win', key: 'w', cheat: 'cheat-win' },
  { label: 'Orc', key: 'o', cheat: 'cheat-orc' },
  { label: 'Nazgûl', key: 'n', cheat: 'cheat-nazgul' },
  { label: 'Back', key: 'b', cheat: null },
];

export function openCheats(session: Session): void {
  const buttons = CHEATS.map(({ label, key, cheat }) => {
    const run = (): void => {
      dialog.close();
      if (cheat) session.act(cheat);
    };
    return button([label, h('kbd', { 'aria-hidden': 'true' }, key.toUpperCase())], run, { 'data-key': key });
  });
  const dialog = openDialog('Cheats', [
    h('p', {}, 'Go straight to the goal, or call a monster to your side. The game is marked as assisted.'),
    h('div', { class: 'menu' }, ...buttons),
  ]);
}
