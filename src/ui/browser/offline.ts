// Registers the service worker, which caches the game for offline play. Updates wait until nothing can be lost.
import type { PageMessage } from '../../service-worker/build.ts';
import type { App } from '../../session/app.ts';
import { unsavedWork } from '../../session/stores.ts';
import { topDialog } from '../kit/dialog.ts';
import { mode } from '../kit/mode.ts';
import { warn } from '../kit/notices.ts';

function tell(worker: ServiceWorker | null, message: PageMessage): void {
  worker?.postMessage(message);
}

export async function registerServiceWorker(app: App): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const registration = await navigator.serviceWorker.register('sw.js');
  if (!registration) return;
  const safeToReload = (): boolean => mode() === 'title' && !topDialog() && !unsavedWork(app.stores);
  let playerAsked = false;
  /** Whether a newer build's worker has taken over. It goes on serving this build's files to this tab. */
  let replaced = false;

  const update = (): void => {
    if (registration.waiting) tell(registration.waiting, { type: 'SKIP_WAITING' });
    else if (replaced) location.reload();
  };
  const acceptOffer = (): void => {
    // Storage may have filled since the offer was made.
    playerAsked = !unsavedWork(app.stores);
    if (playerAsked) update();
    else warn('The update will wait, because some of your progress is not saved.');
  };
  const updateOrOffer = (): void => {
    if (safeToReload()) update();
    else if (!unsavedWork(app.stores)) {
      warn('A new version is ready. Your game is saved.', { label: 'Update', run: acceptOffer });
    }
  };

  let controlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // The first worker's arrival is no update.
    replaced = controlled;
    controlled = true;
    if (playerAsked && !unsavedWork(app.stores)) location.reload();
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
  app.session.subscribe(({ type }) => type === 'opened' && safeToReload() && update());
  // An installed game may stay open for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || registration.update().catch(() => {}));

  const build = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content;
  tell(navigator.serviceWorker.controller, { type: 'STARTED', build });
}
