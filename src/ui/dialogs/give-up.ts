import type { Session } from '../../session/session.ts';
import { openDialog } from '../kit/dialog.ts';
import { button, h } from '../kit/dom.ts';

/** A run has no undo, so one stray press must not cost a life. */
export function confirmGivingUp(session: Session): void {
  const giveUp = (): void => {
    dialog.close();
    session.act('quit');
  };
  const playOn = button('Play on', () => dialog.close(), { class: 'primary' });
  const dialog = openDialog('Give up a life?', [
    h('p', {}, 'It cannot be undone. If you have another life, this board then starts again.'),
    h('div', { class: 'row' }, playOn, button('Give up', giveUp)),
  ]);
}
