import type { Command } from '../../input/commands.ts';
import { holdable } from '../../input/pointer.ts';
import type { Repeater } from '../../input/repeater.ts';
import { stageNumber } from '../../quest/load.ts';
import type { App } from '../../session/app.ts';
import { squareOf } from '../../session/marks.ts';
import type { ActiveGame, Change } from '../../session/session.ts';
import { titleOf } from '../../text/names.ts';
import { tellWhereabouts } from '../../text/surroundings.ts';
import { tellInventory } from '../../text/tell.ts';
import { closeDialogs, topDialog } from '../kit/dialog.ts';
import { button, byId, fill, h, setText, visuallyHidden } from '../kit/dom.ts';
import { arrowsMoveFocus } from '../kit/focus.ts';
import { icon } from '../kit/icons.ts';
import { shownKey } from '../kit/key-names.ts';
import { mode, setMode } from '../kit/mode.ts';
import { EndingPanel } from './ending-panel.ts';
import { Menu } from './menu.ts';
import { Pad } from './pad.ts';
import { buildReplayBar } from './replay-bar.ts';
import type { Rulers } from './rulers.ts';

/** The page round the board, in play, at the end and in a replay. */
export class PlayScreen {
  /** Resolves when the picture has caught up. */
  settled: () => Promise<void> = () => Promise.resolve();
  readonly menu: Menu;
  readonly #app: App;
  readonly #rulers: Rulers;
  readonly #pad: Pad;
  readonly #ending: EndingPanel;
  readonly #refreshReplay: () => void;

  constructor(app: App, rulers: Rulers, repeater: Repeater, press: (command: Command) => void) {
    this.#app = app;
    this.#rulers = rulers;
    this.menu = new Menu(app, press);
    this.#pad = new Pad(repeater);
    const openMenu = (): void => press('menu');
    this.#ending = new EndingPanel(app, openMenu);
    this.#refreshReplay = buildReplayBar(app, openMenu);
    const undo = h('button', { type: 'button' }, icon('undo'), 'Undo');
    holdable(undo, 'undo', repeater);
    fill(byId('touch-buttons'), undo, button([icon('menu'), 'Menu'], openMenu, { 'aria-haspopup': 'dialog' }));
    // A button that a mouse leaves focused would take the next Space for itself.
    byId('controls').addEventListener('mousedown', (event) => event.preventDefault());
    byId('offer').addEventListener('click', () => app.session.message.offer?.run());
    arrowsMoveFocus(byId('ending'));
    app.hints.onProgress = (fraction): void => {
      Object.assign(byId<HTMLProgressElement>('searching'), { hidden: fraction === null, value: fraction ?? 0 });
    };
    app.session.subscribe((change) => this.#follow(change));
    app.settings.subscribe(() => this.refreshControls());
  }

  refreshControls(): void {
    const { session, settings } = this.#app;
    document.documentElement.dataset.pad = settings.now.pad;
    if (!session.game) return;
    this.#pad.show(session.game, (move) => shownKey(settings, move));
    this.menu.refresh();
    this.#refreshReplay();
    const touch = matchMedia('(pointer: coarse)').matches;
    setText(
      byId('tip'),
      touch
        ? 'Tap a square, swipe, or use the pad.'
        : 'Move with these keys, the arrows or a click. Esc goes to the menu, and ? to the help.',
    );
  }

  #follow(change: Change): void {
    const { activeGame } = this.#app.session;
    if (change.type === 'opened') closeDialogs();
    if (!activeGame) this.#ending.clear();
    else {
      if (change.type !== 'told' && change.type !== 'refused') this.#showPosition(activeGame, change);
      else if (mode() === 'over' && this.#app.session.message.hint) this.#showEnding(activeGame);
      this.#showTidings(activeGame, change);
    }
  }

  #showPosition(activeGame: ActiveGame, change: Change): void {
    const { id, quest, state, position, actions } = activeGame.history.game;
    const stage = stageNumber(id) && `Stage ${stageNumber(id)}`;
    const area = quest.areas.length > 1 && quest.areas[state.hero.area]?.name;
    const turn = activeGame.watching
      ? `Replay: turn ${position.turn} of ${actions.length - Number(actions.at(-1) === 'quit')}`
      : `Turn ${position.turn}`;
    setText(byId('quest-name'), titleOf(quest));
    setText(byId('progress'), [area || stage, turn].filter(Boolean).join(' · '));
    setText(byId('inventory'), tellInventory(state));
    if (change.type === 'opened') document.title = `${titleOf(quest)} · Ring & Fountain`;
    this.#rulers.point(state.hero);
    this.refreshControls();

    const over = state.status !== 'playing' && !activeGame.watching;
    const was = mode();
    if (over && change.type === 'turn') {
      // The ending's short scene comes first. This runs before the stage hears of the turn, hence the wait.
      const still = (): boolean =>
        this.#app.session.activeGame === activeGame && activeGame.history.game.position === position;
      queueMicrotask(() => this.settled().then(() => still() && this.#showEnding(activeGame)));
    } else if (over) this.#showEnding(activeGame);
    else {
      setMode(activeGame.watching ? 'replay' : 'play');
      if (was === mode() && change.type !== 'opened') return;
      this.#ending.clear();
      (activeGame.watching ? byId('replay').querySelector<HTMLElement>('.primary') : byId('board'))?.focus({
        preventScroll: true,
      });
    }
  }

  #showEnding(activeGame: ActiveGame): void {
    setMode('over');
    this.#ending.show(activeGame);
    if (!topDialog()) byId('ending').querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }

  #showTidings({ history: { game } }: ActiveGame, change: Change): void {
    const { text: message, hint, offer } = this.#app.session.message;
    const moved = change.type !== 'told' && change.type !== 'refused';
    // One change to the one live region, so that a turn is one announcement.
    fill(
      byId('message'),
      h('span', {}, message),
      moved && visuallyHidden(` ${tellWhereabouts(game.quest, game.state)}`),
    );
    const offered = byId('offer');
    if (!offer && offered === document.activeElement) byId('board').focus();
    offered.hidden = !offer;
    setText(offered, offer?.label ?? '');
    if (offer && hint) offered.focus();
    const steps = hint?.kind === 'odds' ? hint.steps : [];
    this.#rulers.label(
      steps.map(({ move, chance }) => ({
        at: squareOf(game.state, move),
        text: (chance * 100).toFixed(1).replace('100.0', '100'),
        best: hint?.kind === 'odds' && hint.best === move,
      })),
    );
  }
}
