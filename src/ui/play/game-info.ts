// The panel about the open game: its goal, its lesson, its pieces and its monsters.
import { lookOf } from '../../art/looks.ts';
import { MONSTER_KINDS, type MonsterKind } from '../../engine/pieces.ts';
import type { Area } from '../../engine/quest.ts';
import { monstersHere } from '../../engine/state.ts';
import type { Game } from '../../game/game.ts';
import type { App } from '../../session/app.ts';
import { dailyOf, tellDaily } from '../../session/daily.ts';
import type { ActiveGame } from '../../session/session.ts';
import { tellGoal } from '../../text/goal.ts';
import { ruleSettingsOf } from '../../text/monster-rules.ts';
import { titleOf } from '../../text/names.ts';
import { introOf } from '../../text/tell.ts';
import { everyMinute } from '../browser/clock.ts';
import type { DiagramLook } from '../kit/diagram.ts';
import { openDialog } from '../kit/dialog.ts';
import { byId, fill, h, setText } from '../kit/dom.ts';
import { isShown } from '../kit/focus.ts';
import { icon } from '../kit/icons.ts';
import { monsterCard } from './monster-card.ts';
import { pieceCards, ringCard } from './piece-cards.ts';

export function diagramLookOf({ quest, state }: Game, ascii: boolean): DiagramLook {
  return ascii ? 'ascii' : lookOf(quest.areas[state.hero.area] as Area);
}

export class GameInfo {
  readonly #app: App;
  readonly #element = byId('game-info');
  readonly #goal = h('span');
  readonly #lesson = h('p');
  readonly #daily = h('p', { class: 'small-print' });
  readonly #pieces = h('div', { class: 'piece-cards' });
  readonly #cards = h('div', { class: 'monster-cards' });
  readonly #stakes = h('p', { class: 'small-print', id: 'hint-cost' });
  readonly #whereKept = h('p', { class: 'small-print' });
  /** What the goal and the cards were built for. */
  #built: { game: Game; key: string } | null = null;

  constructor(app: App) {
    this.#app = app;
    const goal = h('p', { class: 'goal' }, icon('flag'), this.#goal);
    fill(this.#element, goal, this.#lesson, this.#daily, this.#pieces, this.#cards, this.#stakes, this.#whereKept);
    fill(byId('about'), icon('info'));
    byId('about').addEventListener('click', () => this.#openDialog());
    everyMinute(() => app.session.activeGame && this.#showDaily(app.session.activeGame));
  }

  /** `stakes` says what can still be won, and what a hint would cost. */
  show(activeGame: ActiveGame, stakes: string): void {
    const { game } = activeGame.history;
    const { quest, state } = game;
    const { ascii } = this.#app.settings.now;
    const kinds = MONSTER_KINDS.filter((kind) => monstersHere(state).some((monster) => monster.kind === kind));
    const key = JSON.stringify([state.hero.area, kinds, ascii]);
    if (this.#built?.game.quest !== quest || this.#built.key !== key) {
      this.#built = { game, key };
      setText(this.#goal, tellGoal(quest, state));
      setText(this.#lesson, introOf(quest));
      const look = diagramLookOf(game, ascii);
      const { rows } = quest.areas[state.hero.area] as Area;
      fill(this.#pieces, quest.ring > 0 && ringCard(), ...pieceCards(rows, look));
      fill(this.#cards, ...kinds.map((kind) => monsterCard(kind, ruleSettingsOf(quest), look)));
      this.#element.scrollTop = 0;
    }
    this.#showDaily(activeGame);
    setText(this.#stakes, stakes);
    setText(this.#whereKept, activeGame.slot?.inTab ? 'This game is kept only until its tab closes.' : '');
  }

  /** Picks out a monster's card, or with null none. */
  pointAt(kind: MonsterKind | null): void {
    for (const card of this.#cards.children as HTMLCollectionOf<HTMLElement>) {
      const isPointedAt = card.classList.toggle('pointed-at', card.dataset.monster === kind);
      if (isPointedAt && isShown(card)) card.scrollIntoView({ block: 'nearest' });
    }
  }

  /** Brings a monster's card into view, in a dialog if the screen has no room for the panel. */
  openCard(kind: MonsterKind): void {
    if (!isShown(this.#element)) this.#openDialog();
    this.pointAt(kind);
  }

  #showDaily({ name }: ActiveGame): void {
    const daily = dailyOf(name);
    setText(this.#daily, daily ? tellDaily(this.#app.stores.device, daily) : '');
  }

  #openDialog(): void {
    const { game } = this.#app.session;
    if (!game) return;
    const { closed } = openDialog(titleOf(game.quest), [this.#element]);
    closed.addEventListener('abort', () => {
      this.pointAt(null);
      byId('info-panel').append(this.#element);
    });
  }
}
