import { BINDABLE, type Bindable, rebind } from '../../input/bindings.ts';
import { isMove } from '../../input/commands.ts';
import type { SettingsStore } from '../../storage/settings.ts';
import { capital } from '../../text/names.ts';
import { moveName } from '../../text/surroundings.ts';
import { openDialog } from '../kit/dialog.ts';
import { button, h } from '../kit/dom.ts';
import { shownKey } from '../kit/key-names.ts';

function commandName(command: Bindable): string {
  if (isMove(command)) return capital(moveName(command));
  return { undo: 'Undo', hint: 'Hint', look: 'Look around', restart: 'Restart', destination: 'Move to…' }[command];
}

/** The dialog in which the player changes keys. */
export function openKeySettings(settings: SettingsStore): void {
  const prompt = 'Choose a command, then press its new key. The arrows and the keypad always move.';
  const status = h('p', { role: 'status' }, prompt);
  let rebinding: Bindable | null = null;
  const keys = BINDABLE.map(() => h('kbd', { class: 'always-shown' }));
  const refresh = (text: string): void => {
    rebinding = null;
    status.textContent = text;
    for (const [index, command] of BINDABLE.entries())
      keys[index]?.replaceChildren(shownKey(settings, command) || 'none');
  };
  const buttons = BINDABLE.map((command, index) =>
    button([`${commandName(command)} `, keys[index]], () => {
      refresh(`Press the new key for ${commandName(command)}, or Escape.`);
      keys[index]?.replaceChildren('…');
      rebinding = command;
    }),
  );
  const reset = button('Reset keys', () => {
    settings.change({ keys: {} });
    refresh('The keys are as they came.');
  });
  refresh(prompt);
  const { closed } = openDialog('Keys', [status, h('div', { class: 'menu' }, ...buttons), reset]);
  const listen = (event: KeyboardEvent): void => {
    if (!rebinding || event.repeat || ['Shift', 'Tab'].includes(event.key)) return;
    event.preventDefault();
    const own = rebind(settings.now.keys, rebinding, event);
    if (own) settings.change({ keys: own });
    if (own) refresh(`${commandName(rebinding)} is now ${shownKey(settings, rebinding)}.`);
    else refresh(event.key === 'Escape' ? prompt : 'That key has a fixed use. Choose a letter, a digit or a sign.');
  };
  window.addEventListener('keydown', listen, { capture: true, signal: closed });
}
