// What follows a fresh win of a stage: nothing, a ribbon at a chapter's end, or the ending.
import { FINALE } from '../../quest/campaign.ts';
import { CHAPTERS } from '../../quest/chapters.ts';
import type { App } from '../../session/app.ts';
import { chapterEndedBy } from '../../session/story.ts';
import { focusIfOurs } from '../browser/frame.ts';
import { byId, h } from '../kit/dom.ts';
import './chapter-ribbon.css';

function showRibbon({ session }: App, chapter: number): void {
  const words = h('p', {}, `${CHAPTERS[chapter]?.name}: the end of chapter ${chapter + 1}`);
  const ribbon = h('div', { class: 'chapter-ribbon' }, words);
  byId('board').append(ribbon);
  const unsubscribe = session.subscribe(({ type }) => {
    if (type === 'told' || type === 'refused') return;
    ribbon.remove();
    unsubscribe();
  });
}

/** `stillWon` resolves when the win's own animation is over, with whether that game is still on screen. */
export async function followWin(app: App, id: string, stillWon: () => Promise<boolean>): Promise<void> {
  const chapter = chapterEndedBy(id);
  const ending = id === FINALE.id ? await import('./ending.ts') : null;
  if (chapter === null || !(await stillWon())) return;
  if (!ending) showRibbon(app, chapter);
  else {
    const { closed } = ending.openEnding(app);
    closed.addEventListener('abort', () => focusIfOurs(byId('ending').querySelector<HTMLElement>('.primary')));
  }
}
