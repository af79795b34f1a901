import { type Sheet, sheetsOfQuest, TITLE_SHEETS } from '../../art/sheets.ts';
import type { Session } from '../../session/session.ts';
import { byId, setText } from '../kit/dom.ts';
import { type Atlas, atlasWith, loadAtlas, offerRetry } from '../kit/load-atlas.ts';

/** Fetches the art of whatever is open, a quest or the Title. Until that has arrived, the page shows no board. */
export class BoardArt {
  onArrive: () => void = () => {};
  /** Null while the art is on its way, and if it could not be fetched. */
  atlas: Atlas | null = null;
  /** Resolves when the art has arrived, or has failed to. Null when none is on its way. */
  fetching: Promise<void> | null = null;
  readonly #waitingText = byId('no-board').textContent ?? '';
  #sheets: readonly Sheet[] = [];
  #hasGivenUp = false;

  /** Must be made before the scenes subscribe to the session. */
  constructor(session: Session) {
    const follow = (): void => {
      this.#sheets = session.game ? sheetsOfQuest(session.game.quest) : TITLE_SHEETS;
      this.#fetch();
    };
    session.subscribe(({ type }) => type === 'opened' && follow());
    follow();
  }

  get hasFailed(): boolean {
    return this.#hasGivenUp || (!this.atlas && !this.fetching);
  }

  /** For when the scenes cannot start, so that no board will ever show. */
  giveUp(reason: string): void {
    this.#hasGivenUp = true;
    this.#sheets = [];
    setText(byId('no-board'), reason);
  }

  #fetch(): void {
    if (this.#hasGivenUp) return;
    const sheets = this.#sheets;
    this.#show(atlasWith(sheets));
    if (this.atlas) return;
    setText(byId('no-board'), this.#waitingText);
    this.fetching = loadAtlas(sheets).then(
      (atlas) => {
        if (sheets !== this.#sheets) return;
        this.#show(atlas);
        this.onArrive();
      },
      () => {
        if (sheets !== this.#sheets) return;
        this.fetching = null;
        // A banner can be dismissed, and the board would then seem to be loading for ever.
        setText(byId('no-board'), 'The board’s pictures did not load, so the game is paused. A reload tries again.');
        offerRetry(() => sheets === this.#sheets && this.#fetch());
      },
    );
  }

  #show(atlas: Atlas | null): void {
    this.atlas = atlas;
    this.fetching = null;
    document.documentElement.toggleAttribute('data-no-art', !atlas);
  }
}
