// On the player's own computer, one port serves many apps in turn. The game must not hide the next one.
import { APP_NAME } from './site-cache.ts';

/** A server that takes longer than this counts as stopped. */
const TIMEOUT_MS = 2000;

export function isLoopback(hostname: string): boolean {
  return /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(hostname);
}

/** Whether a server answers at the worker's own address with something other than a build of this worker. */
export async function anotherAppAnswers(workerUrl: string): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(workerUrl, { cache: 'no-store', redirect: 'manual', signal });
    // A proxy answers so for a server that has stopped.
    if (response.status >= 502) return false;
    return !response.ok || !(await response.text()).includes(APP_NAME);
  } catch {
    return false;
  }
}
