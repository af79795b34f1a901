import type { Mark } from '../../engine/mark.ts';
import type { MonsterKind } from '../../engine/pieces.ts';
import { type Square, sameSquare } from '../../engine/squares.ts';
import { monsterAt, type State } from '../../engine/state.ts';
import type { CanvasLayout, Page, PageEvent, Point } from '../../game/page.ts';
import type { CommandTarget } from '../../input/commands.ts';
import { directionOf } from '../../input/nearest-direction.ts';
import { listenToBoard } from '../../input/pointer.ts';
import type { App } from '../../session/app.ts';
import { ideaMarks, marksOf, routeMarks, withoutPiles } from '../../session/marks.ts';
import { topDialog } from '../kit/dialog.ts';
import { byId } from '../kit/dom.ts';
import { mode } from '../kit/mode.ts';
import type { BoardArt } from './board-art.ts';
import type { GameInfo } from './game-info.ts';
import type { Viewport } from './viewport.ts';

const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

/** The page as the scenes see it: the room for the board, the player's settings, and the square pointed at. */
export class BoardPage implements Page {
  readonly #app: App;
  readonly #viewport: Viewport;
  readonly #art: BoardArt;
  /** A copy, because Chromium drops a media query's change event if `matches` is read just before it. */
  #prefersReducedMotion = matchMedia(REDUCED_MOTION).matches;
  #hovered: Square | null = null;

  /** Must be made before the scenes subscribe to the session, so that it hears each change before they do. */
  constructor(app: App, viewport: Viewport, art: BoardArt) {
    this.#art = art;
    this.#app = app;
    this.#viewport = viewport;
    app.session.subscribe(({ type }) => {
      if (type !== 'told' && type !== 'refused') this.#hovered = null;
    });
    this.#tellStylesheet();
  }

  /** Starts to take taps on the board, and to tell the scenes what happens in the page. */
  connect(notify: (event: PageEvent) => void, commands: CommandTarget, info: GameInfo): void {
    const { session, settings, walk, preview } = this.#app;
    const monsterOn = (square: Square | null): MonsterKind | null => {
      const state = session.game?.state;
      return (square && state && monsterAt(state, state.hero.area, square)?.kind) ?? null;
    };
    const restyle = (): void => {
      this.#tellStylesheet();
      notify('page-changed');
    };
    settings.subscribe(restyle);
    const query = matchMedia(REDUCED_MOTION);
    this.#prefersReducedMotion = query.matches;
    query.addEventListener('change', ({ matches }) => {
      this.#prefersReducedMotion = matches;
      restyle();
    });
    this.#tellStylesheet();
    this.#viewport.onResize = (): void => notify('page-changed');
    preview.subscribe(() => notify('marks-changed'));

    let pointedAt: Square | null = null;
    session.subscribe(({ type }) => {
      if (type === 'told' || type === 'refused') return;
      pointedAt = null;
      info.pointAt(null);
    });
    listenToBoard<Square>(byId('view'), {
      spotAt: (x, y) => this.#viewport.squareAt(x, y),
      tap: (square) => {
        const monster = monsterOn(square);
        if (monster) info.openCard(monster);
        else if (square) walk.tap(square);
      },
      swipe: (x, y) => commands.press(directionOf(x, y, session.game?.quest.moves ?? 4)),
      hover: (square) => {
        if (square === pointedAt || (square && pointedAt && sameSquare(square, pointedAt))) return;
        pointedAt = square;
        const monster = monsterOn(square);
        this.#hovered = monster ? null : square;
        if (!topDialog()) info.pointAt(monster);
        preview.showTap(this.#hovered);
        notify('marks-changed');
      },
    });
    const pressed = (): unknown => mode() !== 'editor' && notify('pressed');
    window.addEventListener('keydown', ({ repeat }) => repeat || pressed(), true);
    window.addEventListener('pointerdown', pressed, true);
  }

  atlas(): ImageBitmap | null {
    return this.#art.atlas;
  }

  ascii(): boolean {
    return this.#app.settings.now.ascii;
  }

  reducedMotion(): boolean {
    const { motion } = this.#app.settings.now;
    return motion === 'system' ? this.#prefersReducedMotion : motion === 'reduced';
  }

  marks(): Mark[] {
    const { session, walk, preview } = this.#app;
    const { game, playing, message } = session;
    if (!game) return [];
    const { ahead } = walk;
    const cursor = playing && (ahead.at(-1) ?? this.#hovered);
    const route = ahead.length > 0 || !cursor ? ahead : walk.preview(cursor);
    return withoutPiles([
      ...routeMarks(route, cursor),
      ...marksOf(game, message.hint, preview.forecast),
      ...ideaMarks(message),
    ]);
  }

  layOut(state: State | null): CanvasLayout {
    return this.#viewport.layOut(state);
  }

  scrolled(corner: Point): void {
    this.#viewport.scrolled(corner);
  }

  #tellStylesheet(): void {
    document.documentElement.dataset.motion = this.reducedMotion() ? 'reduced' : 'full';
  }
}
