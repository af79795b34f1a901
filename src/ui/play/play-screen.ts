import { fatalMoves } from '../../engine/danger.ts';
import type { Command } from '../../input/commands.ts';
import type { Repeater } from '../../input/repeater.ts';
import type { App } from '../../session/app.ts';
import { squareAfter } from '../../session/marks.ts';
import { ParFinder } from '../../session/par.ts';
import type { ActiveGame, Change } from '../../session/session.ts';
import { hintCost, tellStakes } from '../../session/stakes.ts';
import { titleOf } from '../../text/names.ts';
import { focusIfOurs } from '../browser/frame.ts';
import { closeDialogs, topDialog } from '../kit/dialog.ts';
import { byId } from '../kit/dom.ts';
import { arrowsMoveFocus } from '../kit/focus.ts';
import { shownKey } from '../kit/key-names.ts';
import { mode, setMode } from '../kit/mode.ts';
import { type DirectionPad, padInPanel, padRoundHero } from './direction-pad.ts';
import { EndingPanel } from './ending-panel.ts';
import { GameInfo } from './game-info.ts';
import { MainButtons } from './main-buttons.ts';
import { Menu } from './menu.ts';
import { MessageBar } from './message-bar.ts';
import { buildReplayBar } from './replay-bar.ts';
import { RingButton } from './ring-button.ts';
import { showStatus } from './status-bar.ts';
import type { Viewport } from './viewport.ts';

/** The HTML around the board, in play, at the end and in a replay. */
export class PlayScreen {
  /** Resolves when the scenes have finished animating. */
  settled: () => Promise<void> = () => Promise.resolve();
  readonly menu: Menu;
  readonly info: GameInfo;
  readonly #app: App;
  readonly #viewport: Viewport;
  readonly #parFinder: ParFinder;
  readonly #moveButtons: readonly (DirectionPad | RingButton)[];
  readonly #mainButtons: MainButtons;
  readonly #messageBar: MessageBar;
  readonly #ending: EndingPanel;
  readonly #refreshReplay: () => void;

  constructor(app: App, viewport: Viewport, repeater: Repeater, press: (command: Command) => void) {
    this.#app = app;
    this.#viewport = viewport;
    this.#parFinder = new ParFinder(app);
    this.menu = new Menu(app, press);
    this.info = new GameInfo(app);
    this.#moveButtons = [padInPanel(repeater), padRoundHero(viewport.overlay, press), new RingButton(repeater)];
    this.#mainButtons = new MainButtons(repeater, press);
    this.#messageBar = new MessageBar(app);
    const openMenu = (): void => press('menu');
    this.#ending = new EndingPanel(app, openMenu);
    this.#refreshReplay = buildReplayBar(app, openMenu);
    // A button that a mouse leaves focused would take the next Space for itself.
    for (const id of ['move-controls', 'about', 'view']) {
      byId(id).addEventListener('mousedown', (event) => {
        event.preventDefault();
        if (!topDialog() && mode() === 'play') byId('board').focus({ preventScroll: true });
      });
    }
    arrowsMoveFocus(byId('ending'));
    app.hints.onProgress = (fraction): void => {
      this.#messageBar.showProgress(fraction);
      // A slow hint may be waiting behind the search for par.
      if (fraction !== null) this.#parFinder.pause();
    };
    this.#parFinder.onFound = (): void => this.#showFacts();
    app.session.subscribe((change) => this.#onChange(change));
    app.settings.subscribe(() => this.refresh());
  }

  /** To be called when the settings or the names of the keys have changed. */
  refresh(): void {
    const { session, settings } = this.#app;
    document.documentElement.dataset.padSide = settings.now.pad;
    if (!session.game) return;
    this.#showControls();
    this.#showFacts();
    this.#messageBar.showNote(session.game);
  }

  #onChange(change: Change): void {
    const { activeGame, message } = this.#app.session;
    if (change.type === 'opened') closeDialogs();
    if (!activeGame) {
      this.#ending.clear();
      return;
    }
    const { game } = activeGame.history;
    const moved = change.type !== 'told' && change.type !== 'refused';
    if (change.type === 'opened') document.title = `${titleOf(game.quest)} · Ring & Fountain`;
    if (moved) {
      this.#showControls();
      this.#chooseMode(activeGame, change);
      this.#viewport.rulers.highlight(game.state.hero);
    }
    this.#showFacts();
    this.#messageBar.show(game, moved);
    const { hint } = message;
    this.#viewport.rulers.showLabels(
      (hint?.kind === 'odds' ? hint.steps : []).map(({ move, chance }) => ({
        at: squareAfter(game.state, move),
        text: (chance * 100).toFixed(1).replace('100.0', '100'),
        best: hint?.kind === 'odds' && hint.best === move,
      })),
    );
  }

  #showControls(): void {
    const { session, settings } = this.#app;
    const { game } = session;
    if (!game) return;
    const fatal = fatalMoves(game.quest, game.state);
    for (const buttons of this.#moveButtons) buttons.show(game, fatal, (move) => shownKey(settings, move));
    this.menu.refresh();
    this.#refreshReplay();
  }

  #showFacts(): void {
    const { session, settings, hints } = this.#app;
    const { activeGame, playing } = session;
    if (!activeGame) return;
    const { par } = this.#parFinder;
    showStatus(activeGame, par);
    this.info.show(activeGame, playing ? tellStakes(activeGame, par.stage) : '');
    const cost = hintCost(activeGame, par.stage);
    this.#mainButtons.show(settings, cost?.short ?? (hints.next === 'idea' ? 'the idea' : 'the move'));
  }

  #chooseMode(activeGame: ActiveGame, change: Change): void {
    const { position } = activeGame.history.game;
    const over = position.state.status !== 'playing' && !activeGame.watching;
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
}
