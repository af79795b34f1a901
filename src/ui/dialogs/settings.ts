import type { App } from '../../session/app.ts';
import type { Settings, SettingsStore } from '../../storage/settings.ts';
import { openDialog } from '../kit/dialog.ts';
import { button, h } from '../kit/dom.ts';
import { backupControls } from './backup.ts';
import { openKeySettings } from './key-settings.ts';

function settingRow(legend: string, buttons: readonly HTMLElement[]): HTMLElement {
  return h('fieldset', { class: 'setting' }, h('legend', {}, legend), h('div', { class: 'row' }, ...buttons));
}

/** A button for each value of a setting, with the current one pressed. */
function choice<Name extends keyof Settings>(
  settings: SettingsStore,
  legend: string,
  name: Name,
  options: readonly (readonly [string, Settings[Name]])[],
): HTMLElement {
  const buttons = options.map(([label, value]) =>
    button(label, () => {
      settings.change({ [name]: value });
      refresh();
    }),
  );
  const refresh = (): void => {
    for (const [index, each] of buttons.entries())
      each.setAttribute('aria-pressed', String(options[index]?.[1] === settings.now[name]));
  };
  refresh();
  return settingRow(legend, buttons);
}

export function openSettings(app: App): void {
  const { settings } = app;
  const backup = backupControls(app);
  openDialog('Settings', [
    choice(settings, 'Sound', 'sound', [
      ['On', true],
      ['Off', false],
    ]),
    choice(settings, 'Motion', 'motion', [
      ['System', 'system'],
      ['Full', 'full'],
      ['Reduced', 'reduced'],
    ]),
    choice(settings, 'Board', 'ascii', [
      ['Tiles', false],
      ['ASCII', true],
    ]),
    choice(settings, 'Pad', 'pad', [
      ['Left', 'left'],
      ['Right', 'right'],
    ]),
    settingRow('Keys', [button('Change keys', () => openKeySettings(settings))]),
    settingRow('Your data', backup.buttons),
    backup.status,
  ]);
}
