import { BINDABLE, type Bindable } from '../../input/bindings.ts';
import { isMove } from '../../input/commands.ts';
import { rebind, viKeys } from '../../input/rebind.ts';
import type { SettingsStore } from '../../storage/settings.ts';
import { CHOOSE_A_COMMAND, KEY_REFUSALS, tellNewKey, tellViKeys } from '../../text/controls.ts';
import { capital } from '../../text/names.ts';
import { moveName } from '../../text/surroundings.ts';
import { openDialog } from '../kit/dialog.ts';
import { button, h } from '../kit/dom.ts';
import { layout, shownKey } from '../kit/key-names.ts';

function commandName(command: Bindable): string {
  if (isMove(command)) return capital(moveName(command));
  return { undo: 'Undo', hint: 'Hint', look: 'Look around', restart: 'Restart', destination: 'Move to…' }[command];
}

/** Keys that are only on the way to another key, or out of the button. */
const PASSING_KEYS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'Tab'];

/** The dialog in which the player changes keys. */
export function showKeySettings(settings: SettingsStore): void {
  const status = h('p', { role: 'status' });
  let rebinding: Bindable | null = null;
  const keyOf = (command: Bindable): string => shownKey(settings, command) || 'none';
  const keys = BINDABLE.map(() => h('kbd', { class: 'always-shown' }));
  const show = (text: string, awaited: Bindable | null = null): void => {
    rebinding = awaited;
    status.textContent = text;
    for (const [index, command] of BINDABLE.entries())
      keys[index]?.replaceChildren(command === awaited ? '…' : keyOf(command));
  };
  const buttons = BINDABLE.map((command, index) =>
    button([`${commandName(command)} `, keys[index]], () =>
      show(`Press the new key for ${commandName(command)}, or Escape.`, command),
    ),
  );
  const reset = button('Reset keys', () => {
    settings.change({ keys: {} });
    show('The keys are as they came.');
  });
  const vi = button('Use hjkl yubn', () => {
    settings.change({ keys: viKeys(layout) });
    const moves = (['w', 's', 'n', 'e', 'nw', 'ne', 'sw', 'se'] as const).map(keyOf).join(' ');
    const others = (['undo', 'hint', 'look'] as const).map((each) => [commandName(each), keyOf(each)] as const);
    show(tellViKeys(moves, others));
  });
  show(CHOOSE_A_COMMAND);
  const { closed } = openDialog('Keys', [
    status,
    h('div', { class: 'menu' }, ...buttons),
    h('div', { class: 'row' }, vi, reset),
  ]);
  // After an import or a change in another tab, what the status last said may be untrue.
  closed.addEventListener(
    'abort',
    settings.subscribe(() => (rebinding ? show(status.textContent, rebinding) : show(CHOOSE_A_COMMAND))),
  );
  const listen = (event: KeyboardEvent): void => {
    const command = rebinding;
    if (!command || event.repeat || PASSING_KEYS.includes(event.key)) return;
    event.preventDefault();
    const result = rebind(settings.now.keys, command, event);
    if ('keys' in result) {
      settings.change({ keys: result.keys });
      show(tellNewKey(commandName(command), keyOf(command), result.lost.map(commandName)));
    } else show(event.key === 'Escape' ? CHOOSE_A_COMMAND : KEY_REFUSALS[result.refused]);
  };
  window.addEventListener('keydown', listen, { capture: true, signal: closed });
}
