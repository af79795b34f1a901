import type { Session } from '../../session/session.ts';
import { field, openDialog } from '../kit/dialog.ts';
import { h } from '../kit/dom.ts';
import { toast } from '../kit/notices.ts';

/** This page's address with another query or fragment. */
export function linkTo(suffix: string): string {
  return location.href.replace(/[?#].*/, '') + suffix;
}

/** The share sheet on a phone, else the clipboard, else the link to be copied by hand. */
export async function share(url: string, text?: string): Promise<void> {
  const whole = text ? `${text}\n${url}` : url;
  if (matchMedia('(pointer: coarse)').matches && navigator.share) {
    try {
      return await navigator.share({ title: 'Ring & Fountain', text, url });
    } catch (error) {
      if ((error as Error).name === 'AbortError') return;
    }
  }
  try {
    await navigator.clipboard.writeText(whole);
    toast(text ? 'Result copied.' : 'Link copied.');
  } catch {
    const box = h('textarea', { readonly: true, rows: 4 }, whole);
    openDialog('Share', [field('Copy this and send it', box)]);
    box.select();
  }
}

export async function shareReplay({ game, recorded }: Session): Promise<void> {
  const { writeRecord } = await import('../../game/record.ts');
  if (game) await share(linkTo(`#${writeRecord(game, recorded)}`));
}
