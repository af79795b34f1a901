import type { Command } from '../../input/commands.ts';
import { repeatWhileHeld } from '../../input/pointer.ts';
import type { Repeater } from '../../input/repeater.ts';
import { stageNumber } from '../../quest/load.ts';
import type { App } from '../../session/app.ts';
import { squareAfter } from '../../session/marks.ts';
import type { ActiveGame, Change } from '../../session/session.ts';
import { titleOf } from '../../text/names.ts';
import { tellWhereabouts } from '../../text/surroundings.ts';
import { tellInventory } from '../../text/tell.ts';
import { focusIfOurs } from '../browser/frame.ts';
import { closeDialogs, topDialog } from '../kit/dialog.ts';
import { button, byId, fill, h, setText, visuallyHidden } from '../kit/dom.ts';
import { arrowsMoveFocus } from '../kit/focus.ts';
import { icon } from '../kit/icons.ts';
import { shownKey } from '../kit/key-names.ts';
import { mode, setMode } from '../kit/mode.ts';
import { DirectionPad } from './direction-pad.ts';
import { EndingPanel } from './ending-panel.ts';
import { Menu } from './menu.ts';
import { buildReplayBar } from './replay-bar.ts';
import type { Rulers } from './rulers.ts';

/** The HTML around the board, in play, at the end and in a replay. */
export class PlayScreen {
  /** Resolves when the scenes have finished animating. */
  settled: () => Promise<void> = () => Promise.resolve();
  readonly menu: Menu;
  readonly #app: App;
  readonly #rulers: Rulers;
  readonly #directionPad: DirectionPad;
  readonly #ending: EndingPanel;
  readonly #refreshReplay: () => void;

  constructor(app: App, rulers: Rulers, repeater: Repeater, press: (command: Command) => void) {
    this.#app = app;
    this.#rulers = rulers;
    this.menu = new Menu(app, press);
    this.#directionPad = new DirectionPad(repeater);
    const openMenu = (): void => press('menu');
    this.#ending = new EndingPanel(app, openMenu);
    this.#refreshReplay = buildReplayBar(app, openMenu);
    const undo = h('button', { type: 'button' }, icon('undo'), 'Undo');
    repeatWhileHeld(undo, 'undo', repeater);
    fill(byId('touch-buttons'), undo, button([icon('menu'), 'Menu'], openMenu, { 'aria-haspopup': 'dialog' }));
    // A button that a mouse leaves focused would take the next Space for itself.
    byId('move-controls').addEventListener('mousedown', (event) => event.preventDefault());
    byId('offer').addEventListener('click', () => app.session.message.offer?.run());
    arrowsMoveFocus(byId('ending'));
    app.hints.onProgress = (fraction): void => {
      Object.assign(byId<HTMLProgressElement>('hint-progress'), { hidden: fraction === null, value: fraction ?? 0 });
    };
    app.session.subscribe((change) => this.#onChange(change));
    app.settings.subscribe(() => this.refreshControls());
  }

  refreshControls(): void {
    const { session, settings } = this.#app;
    document.documentElement.dataset.padSide = settings.now.pad;
    if (!session.game) return;
    this.#directionPad.show(session.game, (move) => shownKey(settings, move));
    this.menu.refresh();
    this.#refreshReplay();
    const touch = matchMedia('(pointer: coarse)').matches;
    setText(
      byId('controls-tip'),
      touch
        ? 'Tap a square, swipe, or use the pad.'
        : 'Move with these keys, the arrows or a click. Esc goes to the menu, and ? to the help.',
    );
  }

  #onChange(change: Change): void {
    const { activeGame } = this.#app.session;
    if (change.type === 'opened') closeDialogs();
    if (!activeGame) this.#ending.clear();
    else {
      if (change.type !== 'told' && change.type !== 'refused') this.#showPosition(activeGame, change);
      else if (mode() === 'over' && this.#app.session.message.hint) this.#showEnding(activeGame);
      this.#showMessage(activeGame, change);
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
    setText(byId('turn-count'), [area || stage, turn].filter(Boolean).join(' · '));
    setText(byId('inventory'), tellInventory(state));
    if (change.type === 'opened') document.title = `${titleOf(quest)} · Ring & Fountain`;
    this.#rulers.highlight(state.hero);
    this.refreshControls();

    const over = state.status !== 'playing' && !activeGame.watching;
    const modeBefore = mode();
    if (over && change.type === 'turn') {
      // The ending's animation comes first. The microtask lets the scenes hear of the turn before they are asked.
      const stillThere = (): boolean =>
        this.#app.session.activeGame === activeGame && activeGame.history.game.position === position;
      queueMicrotask(() => this.settled().then(() => stillThere() && this.#showEnding(activeGame)));
    } else if (over) this.#showEnding(activeGame);
    else {
      setMode(activeGame.watching ? 'replay' : 'play');
      if (modeBefore === mode() && change.type !== 'opened') return;
      this.#ending.clear();
      focusIfOurs(activeGame.watching ? byId('replay').querySelector<HTMLElement>('.primary') : byId('board'));
    }
  }

  #showEnding(activeGame: ActiveGame): void {
    setMode('over');
    this.#ending.show(activeGame);
    if (!topDialog()) focusIfOurs(byId('ending').querySelector<HTMLElement>('.primary'));
  }

  #showMessage({ history: { game } }: ActiveGame, change: Change): void {
    const { text, hint, offer } = this.#app.session.message;
    const moved = change.type !== 'told' && change.type !== 'refused';
    // One change to the one live region, so that a turn is one announcement.
    fill(byId('message'), h('span', {}, text), moved && visuallyHidden(` ${tellWhereabouts(game.quest, game.state)}`));
    const offerButton = byId('offer');
    if (!offer && offerButton === document.activeElement) byId('board').focus();
    offerButton.hidden = !offer;
    setText(offerButton, offer?.label ?? '');
    if (offer && hint) offerButton.focus();
    const steps = hint?.kind === 'odds' ? hint.steps : [];
    this.#rulers.showLabels(
      steps.map(({ move, chance }) => ({
        at: squareAfter(game.state, move),
        text: (chance * 100).toFixed(1).replace('100.0', '100'),
        best: hint?.kind === 'odds' && hint.best === move,
      })),
    );
  }
}
