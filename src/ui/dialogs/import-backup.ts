// Import of an exported file. Loaded on demand.
import type { App } from '../../session/app.ts';
import { applyImport, type NamedConflict, nameConflicts } from '../../session/apply-import.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import { type Import, planImport } from '../../storage/plan-import.ts';
import { openDialog } from '../kit/dialog.ts';
import { button, h } from '../kit/dom.ts';
import { toast } from '../kit/notices.ts';
import { exportBackup } from './backup.ts';

/** Browsers store about 5 MB for a site, so no export is near this. */
const LARGEST_IMPORT = 32 * 1024 * 1024;
const NEWER = { here: 'The one here is newer.', file: 'The file’s is newer.' } as const;

function askWhatToReplace(
  device: LocalStore,
  plan: Import,
  conflicts: readonly NamedConflict[],
  apply: (store: () => boolean) => void,
): void {
  const boxes = conflicts.map(({ key, replace }) => h('input', { type: 'checkbox', value: key, checked: replace }));
  const ticked = (): string[] => boxes.filter(({ checked }) => checked).map(({ value }) => value);
  const rows = conflicts.map(({ name, newer }, index) =>
    h('label', { class: 'check' }, boxes[index], h('span', {}, `${name}. `, newer && h('small', {}, NEWER[newer]))),
  );
  const choice = (label: string, store: () => boolean): HTMLElement =>
    button(label, () => {
      dialog.close();
      apply(store);
    });
  const confirm = choice('', () => plan.apply(ticked()));
  confirm.className = 'primary';
  const relabel = (): void => confirm.replaceChildren(ticked().length > 0 ? 'Replace' : 'Import the rest');
  relabel();
  const dialog = openDialog('Replace what is here?', [
    h('p', {}, 'The file has other versions of these. Only those that you tick are replaced. Results are merged.'),
    h('div', {}, ...rows),
    h(
      'div',
      { class: 'row' },
      button('Export first', () => exportBackup(device)),
      choice('Take only the stars', plan.applyResults),
    ),
    confirm,
  ]);
  dialog.element.addEventListener('change', relabel);
}

/** `status` is the line that says how it went. */
export async function importBackup(app: App, file: File, status: HTMLElement): Promise<void> {
  const { device } = app.stores;
  const apply = (store: () => boolean): void => {
    const { stored, closedGame } = applyImport(app, store);
    status.textContent = stored ? 'Imported.' : 'Imported, but the browser has not stored it.';
    // Closing the game has closed this dialog too.
    if (closedGame) toast(status.textContent);
  };
  const plan = planImport(device, file.size > LARGEST_IMPORT ? '' : await file.text());
  if (plan.conflicts.length === 0) apply(() => plan.apply([]));
  else askWhatToReplace(device, plan, await nameConflicts(device, plan.conflicts), apply);
}
