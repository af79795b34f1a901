// The card that opens a chapter. Over a stage it is no dialog, so that scripts can play on as if it were not there.
import { CHAPTER_PICTURES } from '../../art/story/chapter-pictures.ts';
import type { Picture } from '../../art/story/sheet.ts';
import { CHAPTERS, type Chapter } from '../../quest/chapters.ts';
import type { App } from '../../session/app.ts';
import { chapterToOpen } from '../../session/story.ts';
import { CHAPTER_LINES } from '../../text/story.ts';
import { openDialog } from '../kit/dialog.ts';
import { button, h } from '../kit/dom.ts';
import { putCardAway, raiseCard } from './card-on-screen.ts';
import { type Part, painterOf, StoryPage } from './story-page.ts';

const PUTS_AWAY_ONLY = ['Enter', ' ', 'Escape'];
const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta', 'CapsLock', 'Insert'];

function partOf(chapter: number): Part {
  const { name } = CHAPTERS[chapter] as Chapter;
  return {
    label: `Chapter ${chapter + 1}`,
    heading: name,
    lines: CHAPTER_LINES[name] as readonly string[],
    painter: painterOf(CHAPTER_PICTURES[name] as Picture),
    // Like the board, it settles after ten seconds.
    seconds: 10,
    stillAt: 10,
  };
}

/** A script presses a button at its very centre. A hand hardly does so by accident, to one that it cannot see. */
function isOnCentreOfButton({ target, x, y }: PointerEvent): boolean {
  const box = (target as Element).closest('button')?.getBoundingClientRect();
  return !!box && Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 1.5;
}

function onKey(event: KeyboardEvent): void {
  if (PUTS_AWAY_ONLY.includes(event.key)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  // The key that opened the stage may still be held.
  if (!event.repeat && !MODIFIERS.includes(event.key)) putCardAway();
}

/** Lays a card over the game that has just been opened, if that begins a chapter. */
export function showCardIfDue({ session, stores }: App): void {
  const chapter = session.game && chapterToOpen(stores.device, session.game);
  if (chapter === null) return;
  const signal = raiseCard();
  const page = new StoryPage(button('Walk on', putCardAway, { class: 'primary' }));
  const card = h('section', { class: 'story-card', 'aria-label': `Chapter ${chapter + 1}` }, page.element);
  const early = { capture: true, signal };
  window.addEventListener('keydown', onKey, early);
  // Presses fall through the card, so that a script finds its button uncovered. Any other press is taken back here.
  const onPointerDown = (event: PointerEvent): void => {
    if (!card.contains(event.target as Node) && isOnCentreOfButton(event)) putCardAway();
    else {
      event.stopImmediatePropagation();
      card.classList.add('pressed');
      card.setPointerCapture(event.pointerId);
    }
  };
  window.addEventListener('pointerdown', onPointerDown, early);
  // The board and the pad would cancel the tap's click.
  window.addEventListener('touchend', (event) => event.stopPropagation(), early);
  window.addEventListener('mousedown', (event) => event.preventDefault(), early);
  window.addEventListener('click', putCardAway, early);
  const unsubscribe = session.subscribe(putCardAway);
  signal.addEventListener('abort', () => {
    unsubscribe();
    page.stop();
    const hadFocus = card.contains(document.activeElement);
    card.remove();
    if (hadFocus) document.getElementById('board')?.focus();
  });
  document.body.append(card);
  page.show(partOf(chapter));
}

/** Shows a card again, over the journey map. */
export function openCardDialog(chapter: number): void {
  const part = partOf(chapter);
  const page = new StoryPage(h('button', { type: 'button', class: 'primary' }, 'Back to the map'));
  const dialog = openDialog(part.heading, [page.element], 'story');
  page.element.addEventListener('click', dialog.close);
  dialog.closed.addEventListener('abort', () => page.stop());
  page.show(part);
}
