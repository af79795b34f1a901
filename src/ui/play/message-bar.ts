// The strip of words by the board. It shows news; failing that, a mark that is new to the player, or the lesson.
import type { Move } from '../../engine/actions.ts';
import type { Mark } from '../../engine/mark.ts';
import type { Game } from '../../game/game.ts';
import type { App } from '../../session/app.ts';
import { marksOf } from '../../session/marks.ts';
import { addSeenMark, seenMarks } from '../../storage/seen-marks.ts';
import { tellWhereabouts } from '../../text/surroundings.ts';
import { introOf, isNews, tell } from '../../text/tell.ts';
import { byId, fill, h, setText, visuallyHidden } from '../kit/dom.ts';
import { isShown } from '../kit/focus.ts';
import { shownKey } from '../kit/key-names.ts';
import { diagramLookOf } from './game-info.ts';
import { markGuide, markGuideKey } from './mark-guide.ts';

export class MessageBar {
  readonly #app: App;
  readonly #bar = byId('message-bar');
  readonly #offer = byId('offer');
  #hasNews = false;
  /** The kind of mark that is being explained. It counts as seen once the player has played on. */
  #explaining: string | null = null;

  constructor(app: App) {
    this.#app = app;
    this.#offer.addEventListener('click', () => app.session.message.offer?.run());
    app.preview.subscribe(() => {
      setText(byId('preview'), app.preview.text);
      this.#chooseWords();
    });
  }

  showProgress(fraction: number | null): void {
    Object.assign(byId<HTMLProgressElement>('hint-progress'), { hidden: fraction === null, value: fraction ?? 0 });
  }

  /** `moved` is whether the game stands somewhere else than when the last message was shown. */
  show(game: Game, moved: boolean): void {
    const { session, stores } = this.#app;
    const { text, hint, offer } = session.message;
    // One change to the one live region, so that a turn is one announcement.
    fill(byId('message'), h('span', {}, text), moved && visuallyHidden(` ${tellWhereabouts(game.quest, game.state)}`));
    if (!offer && this.#offer === document.activeElement) byId('board').focus();
    this.#offer.hidden = !offer;
    setText(this.#offer, offer?.label ?? '');
    if (offer && hint) this.#offer.focus();

    // Whatever is added to the turn's events, such as the Ring's count, is news.
    this.#hasNews = text !== tell(game.quest, game.events) || isNews(game.events);
    if (moved && this.#explaining && game.cursor > 0) addSeenMark(stores.device, this.#explaining);
    this.showNote(game);
  }

  showNote(game: Game): void {
    const { settings } = this.#app;
    const mark = this.#hasNews ? undefined : this.#newMark(game);
    const guide = mark && markGuide(mark, diagramLookOf(game, settings.now.ascii));
    this.#explaining = mark ? markGuideKey(mark) : null;
    if (guide) fill(byId('note'), guide.picture, h('span', {}, guide.meaning));
    else if (byId('note').textContent !== introOf(game.quest))
      fill(byId('note'), h('span', { class: 'lesson' }, introOf(game.quest)));
    setText(
      byId('controls-tip'),
      controlsTip(game, (move) => shownKey(settings, move)),
    );
    this.#chooseWords();
  }

  #newMark(game: Game): Mark | undefined {
    const seen = seenMarks(this.#app.stores.device);
    const mark = marksOf(game).find((each) => !seen.includes(markGuideKey(each)));
    // Where the lesson has no other place, it has the first turn.
    return mark && (game.cursor > 0 || isShown(byId('info-panel'))) ? mark : undefined;
  }

  #chooseWords(): void {
    const { preview, session } = this.#app;
    // A hint or a refusal is an answer to the player, and the mouse may only be resting on the board.
    const previews = preview.text !== '' && !session.message.offer;
    this.#bar.dataset.shows = previews ? 'preview' : this.#hasNews ? 'message' : this.#explaining ? 'mark' : 'lesson';
  }
}

function controlsTip({ quest, state }: Game, keyOf: (move: Move) => string): string {
  const tries = state.monsters.length > 0;
  if (matchMedia('(pointer: coarse)').matches) {
    return `Tap a square, swipe, or use the pad.${tries ? ' Hold a finger on a move to try it first.' : ''}`;
  }
  const keys = (['n', 'w', 's', 'e', 'nw', 'ne', 'sw', 'se'] as const).slice(0, quest.moves).map(keyOf);
  const [straight, diagonal] = [keys.slice(0, 4).join(' '), keys.slice(4).join(' ')];
  return [
    `Move with the arrows, ${straight}, or a click.`,
    diagonal && `Diagonals: ${diagonal}.`,
    quest.wait && 'Space waits.',
    quest.ring > 0 &&
      (keyOf('ring') ? `${keyOf('ring')} puts on the Ring.` : 'The Ring has no key: choose one in Settings.'),
    tries && 'Point at a move, or hold Shift, to try it first.',
  ]
    .filter(Boolean)
    .join(' ');
}
