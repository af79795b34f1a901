import type { App } from '../../session/app.ts';
import { applyImport } from '../../session/apply-import.ts';
import { exportAll, type Import, planImport } from '../../storage/backup.ts';
import { count } from '../../text/names.ts';
import { openDialog } from '../kit/dialog.ts';
import { button, chooseFile, download, h } from '../kit/dom.ts';
import { explain, toast } from '../kit/notices.ts';

/** Browsers store about 5 MB for a site, so no export is near this. */
const LARGEST_IMPORT = 32 * 1024 * 1024;

/** The Export and Import buttons of Settings, and the line that says how an import went. */
export function backupControls(app: App): { buttons: HTMLElement[]; status: HTMLElement } {
  const { stores } = app;
  const status = h('p', { role: 'status' });
  const save = (): void => download('ring-and-fountain.json', exportAll(stores.device), 'application/json');
  const apply = (plan: Import): void => {
    const { stored, closedGame } = applyImport(app, plan);
    status.textContent = stored ? 'Imported.' : 'Imported for this visit only: the browser would not store it.';
    // Closing the game has closed this dialog too.
    if (closedGame) toast(status.textContent);
  };
  const confirm = (plan: Import): void => {
    const differing = count(plan.replacedCount, 'saved item');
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
  const buttons = [button('Export', save), button('Import', () => chooseFile('.json,application/json', load))];
  return { buttons, status };
}
