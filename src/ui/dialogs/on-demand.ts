// Dialogs whose code is fetched when they are first opened.
import type { App } from '../../session/app.ts';

export async function openCalendar(app: App): Promise<void> {
  (await app.session.unlessSuperseded(import('./calendar.ts'))).showCalendar(app);
}

export async function openEndless(app: App): Promise<void> {
  (await app.session.unlessSuperseded(import('./endless.ts'))).showEndless(app);
}

export async function openKeySettings(app: App): Promise<void> {
  (await app.session.unlessSuperseded(import('./key-settings.ts'))).showKeySettings(app.settings);
}
