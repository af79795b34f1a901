import { connectedGamepads } from '../../input/gamepad-watch.ts';
import type { App } from '../../session/app.ts';
import { openDialog, reading } from '../kit/dialog.ts';
import { runOrWarn } from '../kit/notices.ts';

/** Opens at once, and fills when its pages have loaded. */
export function openHelp(app: App): void {
  // Asked now, while the button that opened the help is still down.
  const byGamepad = connectedGamepads().some(({ buttons }) => buttons.some(({ pressed }) => pressed));
  const device = byGamepad ? 'Gamepad' : matchMedia('(pointer: coarse)').matches ? 'Touch' : 'Keys';
  const text = reading('Rules and controls');
  openDialog('How to play', [text], 'wide help');
  runOrWarn(
    import('./help-pages.ts').then(({ helpTabs }) => {
      const { list, panel } = helpTabs(app, device);
      list.addEventListener('click', () => text.scrollTo(0, 0));
      text.before(list);
      text.append(panel);
      list.querySelector('button')?.focus();
    }),
  );
}
