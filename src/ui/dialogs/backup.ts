// Export and import of everything that is stored.
import type { App } from '../../session/app.ts';
import { noteBackup } from '../../session/backup-reminder.ts';
import { exportAll } from '../../storage/export-all.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import { chooseFile, download } from '../browser/files.ts';
import { button, h } from '../kit/dom.ts';
import { explain } from '../kit/notices.ts';

export function exportBackup(device: LocalStore): void {
  noteBackup(device);
  download('ring-and-fountain.json', exportAll(device), 'application/json');
}

/** The Export and Import buttons of Settings, and the line that says how an import went. */
export function backupControls(app: App): { buttons: HTMLElement[]; status: HTMLElement } {
  const { device } = app.stores;
  const status = h('p', { role: 'status' });
  const load = async (file: File): Promise<void> => {
    try {
      await (await import('./import-backup.ts')).importBackup(app, file, status);
    } catch (error) {
      status.textContent = explain(error);
    }
  };
  const buttons = [
    button('Export', () => {
      status.textContent = 'Look for ring-and-fountain.json among your downloads.';
      exportBackup(device);
    }),
    button('Import', () => chooseFile('.json,application/json', load)),
  ];
  return { buttons, status };
}
