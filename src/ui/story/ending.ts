// The ending of The Long Road: four parts in a dialog, which Escape, Back or a gamepad's B closes like any other.
import { collapse } from '../../art/story/collapse.ts';
import { dawn } from '../../art/story/dawn.ts';
import { home } from '../../art/story/shire.ts';
import type { App } from '../../session/app.ts';
import { COLLAPSE, CREDITS, DAWN, HOME } from '../../text/story.ts';
import { type Dialog, openDialog } from '../kit/dialog.ts';
import { h, setText } from '../kit/dom.ts';
import { roadHome } from './road-home.ts';
import { type Part, painterOf, StoryPage } from './story-page.ts';

function credits(): HTMLElement {
  const rows = CREDITS.map(([part, by]) => h('div', {}, h('dt', {}, part), h('dd', {}, by)));
  return h('dl', { class: 'story-credits' }, ...rows);
}

/** Tells the window which part has begun, by its place from 0, or with null that the ending is over. Sound listens. */
function announce(part: number | null): void {
  window.dispatchEvent(new CustomEvent('endingpart', { detail: part }));
}

export function openEnding({ stores }: App): Dialog {
  const parts: readonly Part[] = [
    { ...COLLAPSE, painter: painterOf(collapse), seconds: 10, stillAt: 5.6 },
    { ...DAWN, painter: painterOf(dawn), seconds: 15, stillAt: 14 },
    roadHome(stores.device),
    { ...HOME, extra: credits(), painter: painterOf(home), seconds: 24.2, stillAt: 24.2 },
  ];
  const next = h('button', { type: 'button', class: 'primary' });
  const page = new StoryPage(next);
  const dialog = openDialog('The end of The Long Road', [page.element], 'story');
  let at = -1;

  function goOn(): void {
    const part = parts[++at];
    if (!part) {
      dialog.close();
      return;
    }
    const isLast = at === parts.length - 1;
    setText(next, isLast ? 'The End' : 'Next');
    page.show(part, isLast ? undefined : goOn);
    announce(at);
  }

  page.element.addEventListener('click', goOn);
  // A press on the picture leaves the focus on the button.
  page.element.addEventListener('mousedown', (event) => event.preventDefault());
  dialog.closed.addEventListener('abort', () => {
    page.stop();
    announce(null);
  });
  goOn();
  return dialog;
}
