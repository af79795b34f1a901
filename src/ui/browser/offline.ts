// The service worker: it caches the game for offline play, and brings updates at a moment when nothing can be lost.
import type { App } from '../../session/app.ts';
import { topDialog } from '../kit/dialog.ts';
import { mode } from '../kit/mode.ts';
import { warn } from '../kit/notices.ts';

export async function registerServiceWorker({ session, stores }: App): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const registration = await navigator.serviceWorker.register('sw.js');
  if (!registration) return;
  const idle = (): boolean => mode() === 'title' && !topDialog() && !stores.device.holding;
  let asked = false;
  let replaced = false;

  const update = (): void => {
    if (registration.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    else if (replaced) location.reload();
  };
  const offer = (): void => {
    const run = (): void => {
      asked = true;
      update();
    };
    if (idle()) update();
    else if (!stores.device.holding) warn('A new version is ready. Your game is saved.', { label: 'Update', run });
  };

  let controlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // The first worker's arrival is no update.
    replaced = controlled;
    controlled = true;
    if (asked) location.reload();
    else if (replaced) offer();
  });
  const watch = (): void =>
    registration.installing?.addEventListener('statechange', () => controlled && registration.waiting && offer());
  registration.addEventListener('updatefound', watch);
  watch();
  if (controlled && registration.waiting) offer();
  session.subscribe(({ type }) => type === 'opened' && idle() && update());
  // An installed game may stay open for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || registration.update().catch(() => {}));
}
