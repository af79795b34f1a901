import type { JobControls } from '../../worker/client.ts';
import { type Dialog, openDialog } from '../kit/dialog.ts';
import { button, h } from '../kit/dom.ts';

const SHOW_AFTER_MS = 400;

/** Waits for a job, and shows its progress and a Cancel button if it takes more than a moment. */
export async function withProgressDialog<Result>(
  title: string,
  job: (controls: JobControls) => Promise<Result>,
): Promise<Result> {
  const cancel = new AbortController();
  const bar = h('progress', { 'aria-label': 'Progress' });
  let dialog: Dialog | undefined;
  const timer = setTimeout(() => {
    dialog = openDialog(title, [bar, button('Cancel', () => dialog?.close())]);
    dialog.closed.addEventListener('abort', () => cancel.abort());
  }, SHOW_AFTER_MS);
  try {
    return await job({ signal: cancel.signal, onProgress: (fraction) => bar.setAttribute('value', `${fraction}`) });
  } finally {
    clearTimeout(timer);
    dialog?.close();
  }
}
