import { linkLimit } from '../../session/link-limits.ts';
import { tellRun } from '../../session/run-rules.ts';
import type { Session } from '../../session/session.ts';
import type { RunStanding } from '../../storage/runs.ts';
import { openTextToCopy } from '../kit/dialog.ts';
import { toast, warn } from '../kit/notices.ts';
import { download } from './files.ts';
import { send, withLink } from './send.ts';

/** This page's address with another query or fragment. */
export function linkTo(suffix: string): string {
  return location.href.replace(/[?#].*/, '') + suffix;
}

interface Shared {
  readonly url: string;
  readonly text?: string;
  /** The way out, for a link that a friend may be unable to open. */
  readonly asFile?: { readonly advice: string; download(): void };
}

/** The share sheet on a phone, else the clipboard, else the link to be copied by hand. */
export async function share({ url, text, asFile }: Shared): Promise<void> {
  const sent = await send(navigator, matchMedia('(pointer: coarse)').matches, url, text);
  if (sent === 'cancelled') return;
  if (sent === 'copied') toast(text ? 'Result copied.' : 'Link copied.');
  if (sent === 'failed') openTextToCopy('Share', 'Copy this and send it', withLink(url, text));
  const limit = linkLimit(url);
  if (limit) warn(`${limit} ${asFile?.advice ?? ''}`.trim(), asFile && { label: 'Get the file', run: asFile.download });
}

export async function shareReplay({ game, recorded }: Session): Promise<void> {
  const { writeRecord } = await import('../../game/record.ts');
  if (!game) return;
  const record = writeRecord(game, recorded);
  const asFile = {
    advice: 'Send the file instead. A friend pastes its text into Open a link, on the Title’s More menu.',
    download: (): void => download('replay.txt', `${record}\n`),
  };
  await share({ url: linkTo(`#${record}`), asFile });
}

export function shareRun(run: RunStanding): Promise<void> {
  const text = `Ring & Fountain run${run.over ? '' : ', so far'}: ${tellRun(run)}.`;
  return share({ url: linkTo(`?run=${encodeURIComponent(run.seed)}`), text });
}
