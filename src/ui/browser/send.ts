/** The parts of `navigator` that are used. Outside a secure page, and in some browsers, either is missing. */
export interface Sender {
  share?(data: ShareData): Promise<void>;
  readonly clipboard?: Pick<Clipboard, 'writeText'>;
}

export type Sent = 'shared' | 'copied' | 'cancelled' | 'failed';

/** Sends a link through the share sheet if that is wanted and works, or else puts it on the clipboard. */
export async function send(sender: Sender, useSheet: boolean, url: string, text?: string): Promise<Sent> {
  if (useSheet && sender.share) {
    try {
      await sender.share({ title: 'Ring & Fountain', text, url });
      return 'shared';
    } catch (error) {
      // The second means that the sheet is still open from an earlier press.
      if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return 'cancelled';
    }
  }
  const copying = sender.clipboard?.writeText(withLink(url, text)).then((): Sent => 'copied');
  return (await copying?.catch(() => null)) ?? 'failed';
}

export function withLink(url: string, text?: string): string {
  return text ? `${text}\n${url}` : url;
}
