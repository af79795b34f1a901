import type { Cheat } from '../../engine/actions.ts';
import type { Session } from '../../session/session.ts';
import { openDialog } from '../kit/dialog.ts';
import { button, h } from '../kit/dom.ts';

const CHOICES: readonly { label: string; key: string; cheat: Cheat | null }[] = [
  { label: 'Win', key: 'w', cheat: 'cheat-win' },
  { label: 'Orc', key: 'o', cheat: 'cheat-orc' },
  { label: 'Nazgûl', key: 'n', cheat: 'cheat-nazgul' },
  { label: 'Back', key: 'b', cheat: null },
];

export function openCheats(session: Session): void {
  const buttons = CHOICES.map(({ label, key, cheat }) => {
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
