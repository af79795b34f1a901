import { InputError } from '../../quest/input-error.ts';
import type { Offer } from '../../session/session.ts';
import { wasCancelled } from '../../worker/client.ts';
import { button, byId, fill, h } from './dom.ts';
import { icon } from './icons.ts';

const TOAST_MS = 3500;
let toastTimer: number | undefined;

export function clearBanner(): void {
  fill(byId('banner'));
}

/** A banner that stays until it is dismissed. It takes room from the screen, so it never covers a square. */
export function warn(text: string, offer?: Offer): void {
  const dismiss = button(icon('close'), clearBanner, { 'aria-label': 'Dismiss', class: 'square' });
  fill(byId('banner'), h('p', {}, text), offer && button(offer.label, offer.run), dismiss);
}

export function hasBanner(): boolean {
  return byId('banner').hasChildNodes();
}

export function clearToast(): void {
  fill(byId('toast'));
}

export function toast(text: string): void {
  fill(byId('toast'), h('p', { class: 'panel' }, text));
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(clearToast, TOAST_MS);
}

/** An error in words for the player. */
export function explain(error: unknown): string {
  if (error instanceof InputError) return error.message;
  const cause = error instanceof Error ? error.message : String(error);
  const unloaded = /import|preload|fetch/i.test(cause);
  return unloaded
    ? 'Part of the game did not load. Check the connection, then reload the page.'
    : `That did not work: ${cause}`;
}

/** Lets work go on in the background, and tells the player if it fails. */
export function runOrWarn(work: Promise<unknown>): void {
  work.catch((error: unknown) => wasCancelled(error) || warn(explain(error)));
}
