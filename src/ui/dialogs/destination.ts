import type { Session } from '../../session/session.ts';
import { moveToTyped } from '../../session/typed-move.ts';
import { squareName } from '../../text/names.ts';
import { field, openForm } from '../kit/dialog.ts';
import { h } from '../kit/dom.ts';

/** Asks for a row and a column to move to, as the original text game does. */
export function openDestination(session: Session): void {
  const game = session.playing;
  if (!game) return;
  const input = (): HTMLInputElement => h('input', { inputmode: 'numeric', autocomplete: 'off', size: 4 });
  const [row, col] = [input(), input()];
  row.addEventListener('keydown', (event) => {
    // Enter, a comma or a space ends the row, so that both numbers can be typed in one go.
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
    const error = moveToTyped(session, row.value, col.value);
    if (error) {
      row.focus();
      row.select();
    }
    return error;
  });
}
