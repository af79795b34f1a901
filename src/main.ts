// Wires the site together. The page comes first and already plays; the scenes follow when Phaser has arrived.
import { createApp } from './session/app.ts';
import { Address } from './ui/browser/address.ts';
import { registerServiceWorker } from './ui/browser/offline.ts';
import { browserStores } from './ui/browser/stores.ts';
import { wireStory } from './ui/campaign-navigation.ts';
import { withProgressDialog } from './ui/dialogs/progress.ts';
import { runOrWarn } from './ui/kit/notices.ts';
import { offerBackups } from './ui/save-status.ts';
import { wireTitle } from './ui/title/title-screen.ts';
import { wirePage } from './wire-page.ts';

const app = createApp(browserStores(), withProgressDialog);
const address = new Address(app);
offerBackups(app);

async function openEditor(draftBeforeReload?: string): Promise<void> {
  const editor = await app.session.unlessSuperseded(import('./editor/editor.ts'));
  await editor.openEditor(app, draftBeforeReload);
}

const { startScenes, settled } = wirePage(app);
wireTitle(app, openEditor);
wireStory(app, settled);

async function start(): Promise<void> {
  await address.open(openEditor);
  await startScenes();
  // The game plays without it, so a browser that refuses a service worker is no error.
  await registerServiceWorker(app).catch(() => {});
}

runOrWarn(start());
