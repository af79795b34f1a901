/// <reference lib="webworker" />
// The service worker, built as sw.js: it answers from a copy of the site, so that the game plays offline.
import { type Build, PAGE, type PageMessage } from './build.ts';
import { anotherAppAnswers, isLoopback } from './loopback.ts';
import { SiteCache } from './site-cache.ts';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by scripts/offline-site.ts. */
declare const BUILD: Build;

const build = BUILD;
const { registration } = self;
const cache = new SiteCache(registration.scope, build);

/** The path of the game's file at an address, or null if that is something else on the host. */
function pathOf(url: string): string | null {
  if (!url.startsWith(registration.scope)) return null;
  const path = url.slice(registration.scope.length).replace(/[?#].*/, '') || PAGE;
  return path === PAGE || path.startsWith('assets/') || Object.hasOwn(build.files, path) ? path : null;
}

async function stepAsideForAnotherApp(): Promise<void> {
  if (await anotherAppAnswers(self.location.href)) await Promise.all([registration.unregister(), cache.deleteAll()]);
}

async function answer(request: Request, path: string): Promise<Response> {
  return (await cache.find(path).catch(() => undefined)) ?? fetch(request);
}

/** Runs when a tab has started this build. Any other tab may be on an earlier one, and still need its files. */
async function tidyCaches(): Promise<void> {
  // Another app on the host may have deleted every cache but its own.
  if (!(await cache.isFilled())) await cache.fill();
  const others = await cache.otherBuilds();
  const tabs = (await self.clients.matchAll()).filter(({ url }) => pathOf(url) === PAGE);
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

// If this fails, the worker before stays in charge, and the browser tries again at the next visit.
self.addEventListener('install', (event) => event.waitUntil(cache.fill()));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  const message: PageMessage | null = event.data;
  if (message?.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  else if (message?.type === 'STARTED' && message.build === build.id) event.waitUntil(tidyCaches());
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const mayBeReplaced = request.mode === 'navigate' && isLoopback(self.location.hostname);
  const checked = mayBeReplaced ? stepAsideForAnotherApp() : Promise.resolve();
  const path = request.method === 'GET' && pathOf(request.url);
  if (path) event.respondWith(checked.then(() => answer(request, path)));
  else event.waitUntil(checked);
});
