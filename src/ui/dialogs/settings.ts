import type { App } from '../../session/app.ts';
import type { Settings } from '../../storage/settings.ts';
import { openDialog } from '../kit/dialog.ts';
import { button, h } from '../kit/dom.ts';
import { runOrWarn } from '../kit/notices.ts';
import { backupControls } from './backup.ts';
import { openKeySettings } from './on-demand.ts';

function settingRow(legend: string, buttons: readonly HTMLElement[]): HTMLElement {
  return h('fieldset', { class: 'setting' }, h('legend', {}, legend), h('div', { class: 'row' }, ...buttons));
}

export function openSettings(app: App): void {
  const { settings } = app;
  const choices: { element: HTMLElement; isChosen(): boolean }[] = [];
  /** A button for each value of a setting. */
  const choice = <Name extends keyof Settings>(
    legend: string,
    name: Name,
    options: readonly (readonly [string, Settings[Name]])[],
  ): HTMLElement =>
    settingRow(
      legend,
      options.map(([label, value]) => {
        const element = button(label, () => settings.change({ [name]: value }));
        choices.push({ element, isChosen: () => settings.now[name] === value });
        return element;
      }),
    );
  const backup = backupControls(app);
  const { closed } = openDialog('Settings', [
    choice('Sound', 'sound', [
      ['On', true],
      ['Off', false],
    ]),
    choice('Motion', 'motion', [
      ['System', 'system'],
      ['Full', 'full'],
      ['Reduced', 'reduced'],
    ]),
    choice('Board', 'ascii', [
      ['Tiles', false],
      ['ASCII', true],
    ]),
    choice('Numbers', 'rulers', [
      ['Classics', 'classics'],
      ['Always', 'always'],
    ]),
    choice('Pad', 'pad', [
      ['Left', 'left'],
      ['Right', 'right'],
    ]),
    choice('2 arrows', 'arrowPairs', [
      ['Diagonal', true],
      ['Two steps', false],
    ]),
    settingRow('Keys', [button('Change keys', () => runOrWarn(openKeySettings(app)))]),
    settingRow('Your data', backup.buttons),
    backup.status,
  ]);
  const refresh = (): void => {
    for (const { element, isChosen } of choices) element.setAttribute('aria-pressed', String(isChosen()));
  };
  refresh();
  closed.addEventListener('abort', settings.subscribe(refresh));
}
