// Registers the service worker, which caches the game for offline play. Updates wait until nothing can be lost.
import type { App } from '../../session/app.ts';
import { unsavedWork } from '../../session/stores.ts';
import { topDialog } from '../kit/dialog.ts';
import { mode } from '../kit/mode.ts';
import { warn } from '../kit/notices.ts';

export async function registerServiceWorker({ session, stores }: App): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const registration = await navigator.serviceWorker.register('sw.js');
  if (!registration) return;
  const safeToReload = (): boolean => mode() === 'title' && !topDialog() && !unsavedWork(stores);
  let playerAsked = false;
  let replaced = false;

  const update = (): void => {
    if (registration.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    else if (replaced) location.reload();
  };
  const updateOrOffer = (): void => {
    const run = (): void => {
      playerAsked = true;
      update();
    };
    if (safeToReload()) update();
    else if (!unsavedWork(stores)) warn('A new version is ready. Your game is saved.', { label: 'Update', run });
  };

  let controlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // The first worker's arrival is no update.
    replaced = controlled;
    controlled = true;
    if (playerAsked) location.reload();
    else if (replaced) updateOrOffer();
  });
  const watchInstall = (): void =>
    registration.installing?.addEventListener(
      'statechange',
      () => controlled && registration.waiting && updateOrOffer(),
    );
  registration.addEventListener('updatefound', watchInstall);
  watchInstall();
  if (controlled && registration.waiting) updateOrOffer();
  session.subscribe(({ type }) => type === 'opened' && safeToReload() && update());
  // An installed game may stay open for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || registration.update().catch(() => {}));
}
