import { BINDABLE, type Bindable, rebind } from '../../input/bindings.ts';
import { isMove } from '../../input/commands.ts';
import type { App } from '../../session/app.ts';
import { exportAll, type Import, planImport } from '../../storage/backup.ts';
import type { Settings, SettingsStore } from '../../storage/settings.ts';
import { capital, count } from '../../text/names.ts';
import { moveName } from '../../text/surroundings.ts';
import { openDialog } from '../kit/dialog.ts';
import { button, chooseFile, download, h } from '../kit/dom.ts';
import { shownKey } from '../kit/key-names.ts';
import { explain, toast } from '../kit/notices.ts';

/** Browsers store about 5 MB for a site, so no export is near this. */
const LARGEST_IMPORT = 32 * 1024 * 1024;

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
  return h('fieldset', { class: 'choice' }, h('legend', {}, legend), h('div', { class: 'row' }, ...buttons));
}

function commandName(command: Bindable): string {
  if (isMove(command)) return capital(moveName(command));
  return { undo: 'Undo', hint: 'Hint', look: 'Look around', restart: 'Restart', destination: 'Move to…' }[command];
}

function openKeys(settings: SettingsStore): void {
  const prompt = 'Choose a command, then press its new key. The arrows and the keypad always move.';
  const status = h('p', { role: 'status' }, prompt);
  let waiting: Bindable | null = null;
  const keys = BINDABLE.map(() => h('kbd', { class: 'always' }));
  const refresh = (message: string): void => {
    waiting = null;
    status.textContent = message;
    for (const [index, command] of BINDABLE.entries())
      keys[index]?.replaceChildren(shownKey(settings, command) || 'none');
  };
  const buttons = BINDABLE.map((command, index) =>
    button([`${commandName(command)} `, keys[index]], () => {
      refresh(`Press the new key for ${commandName(command)}, or Escape.`);
      keys[index]?.replaceChildren('…');
      waiting = command;
    }),
  );
  const reset = button('Reset keys', () => {
    settings.change({ keys: {} });
    refresh('The keys are as they came.');
  });
  refresh(prompt);
  const { closed } = openDialog('Keys', [status, h('div', { class: 'menu' }, ...buttons), reset]);
  const listen = (event: KeyboardEvent): void => {
    if (!waiting || event.repeat || ['Shift', 'Tab'].includes(event.key)) return;
    event.preventDefault();
    const own = rebind(settings.now.keys, waiting, event);
    if (own) settings.change({ keys: own });
    if (own) refresh(`${commandName(waiting)} is now ${shownKey(settings, waiting)}.`);
    else refresh(event.key === 'Escape' ? prompt : 'That key has a fixed use. Choose a letter, a digit or a sign.');
  };
  window.addEventListener('keydown', listen, { capture: true, signal: closed });
}

function backupControls({ stores, settings, session }: App): HTMLElement[] {
  const status = h('p', { role: 'status' });
  const save = (): void => download('ring-and-fountain.json', exportAll(stores.device), 'application/json');
  const apply = (plan: Import): void => {
    const stored = plan.apply();
    settings.reload();
    status.textContent = stored ? 'Imported.' : 'Imported for this visit only: the browser would not store it.';
    if (session.activeGame && !session.activeGame.slot?.stale) return;
    if (!session.activeGame) session.tell({ text: '' });
    else {
      // The game in play has just been replaced, and Continue leads to the imported one.
      session.open(null);
      toast(status.textContent);
    }
  };
  const confirm = (plan: Import): void => {
    const differing = count(new Set(plan.replaces.map((key) => key.replace(/:tail$/, ''))).size, 'saved item');
    const replace = (): void => {
      dialog.close();
      apply(plan);
    };
    const dialog = openDialog('Replace what is here?', [
      h('p', {}, `The file would replace ${differing} on this device. Results are merged, and everything else stays.`),
      h('div', { class: 'row' }, button('Export first', save), button('Replace', replace, { class: 'primary' })),
    ]);
  };
  const load = async (file: File): Promise<void> => {
    try {
      const plan = planImport(stores.device, file.size > LARGEST_IMPORT ? '' : await file.text());
      (plan.replaces.length > 0 ? confirm : apply)(plan);
    } catch (error) {
      status.textContent = explain(error);
    }
  };
  const buttons = h(
    'div',
    { class: 'row' },
    button('Export', save),
    button('Import', () => chooseFile('.json,application/json', load)),
  );
  return [h('fieldset', { class: 'choice' }, h('legend', {}, 'Your data'), buttons), status];
}

export function openSettings(app: App): void {
  const { settings } = app;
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
    h(
      'fieldset',
      { class: 'choice' },
      h('legend', {}, 'Keys'),
      h(
        'div',
        { class: 'row' },
        button('Change keys', () => openKeys(settings)),
      ),
    ),
    ...backupControls(app),
  ]);
}
