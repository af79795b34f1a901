import { labelOf } from '../../input/bindings.ts';
import type { Command } from '../../input/commands.ts';
import { stageNumber } from '../../quest/load.ts';
import type { App } from '../../session/app.ts';
import { shareReplay } from '../browser/share.ts';
import { goPastStage, openCampaignMap } from '../campaign-navigation.ts';
import { openBoardText } from '../dialogs/board-text.ts';
import { openCheats } from '../dialogs/cheats.ts';
import { openDestination } from '../dialogs/destination.ts';
import { openSettings } from '../dialogs/settings.ts';
import { openDialog, topDialog } from '../kit/dialog.ts';
import { button, byId, fill, h } from '../kit/dom.ts';
import { arrowsMoveFocus, controlsIn, isShown, lettersPressButtons } from '../kit/focus.ts';
import { shownKey } from '../kit/key-names.ts';
import { runOrWarn } from '../kit/notices.ts';

interface Item {
  readonly label: string;
  /** The key that does this during play. */
  readonly key?: string;
  /** The letter that does it while the menu has the focus. */
  readonly letter?: string;
  /** Whether it is among the few that a wide screen keeps in view. */
  readonly main?: boolean;
  run(): void;
}

/** The game's menu: always in view on a wide screen, and otherwise a dialog. */
export class Menu {
  readonly #app: App;
  readonly #press: (command: Command) => void;
  readonly #nav = byId('menu');
  /** As JSON, so that the buttons are rebuilt only when they change. */
  #shownItems = '';

  constructor(app: App, press: (command: Command) => void) {
    this.#app = app;
    this.#press = press;
    arrowsMoveFocus(this.#nav);
    lettersPressButtons(this.#nav, labelOf);
    // After a click the keys must move the hero again: here, Q would quit.
    this.#nav.addEventListener('pointerdown', (event) => {
      event.preventDefault();
      byId('board').focus();
    });
  }

  refresh(): void {
    const more = { label: 'More', run: (): void => this.#open() };
    const items = [...this.#items().filter(({ main }) => main), more];
    const wanted = JSON.stringify(items);
    if (wanted === this.#shownItems) return;
    this.#shownItems = wanted;
    fill(this.#nav, ...this.#buttons(items, () => byId('board').focus()));
  }

  /** Goes to the menu, or from it back to the board. */
  toggle(): void {
    if (this.#nav.contains(document.activeElement)) byId('board').focus();
    else if (isShown(this.#nav)) controlsIn(this.#nav)[0]?.focus({ focusVisible: true } as FocusOptions);
    else this.#open();
  }

  #open(): void {
    openDialog('Menu', [h('div', { class: 'menu' }, ...this.#buttons(this.#items(), () => topDialog()?.close()))]);
  }

  #buttons(items: readonly Item[], before: (item: Item) => void): HTMLElement[] {
    return items.map((item) => {
      const { label, key, letter } = item;
      const shown = key ?? letter?.toUpperCase();
      const run = (): void => {
        before(item);
        item.run();
      };
      // A letter that is also a move works only here, and the stylesheet shows it only then.
      return button([label, shown && h('kbd', { 'aria-hidden': 'true', class: !key && 'menu-only' }, shown)], run, {
        'data-key': letter,
      });
    });
  }

  #items(): Item[] {
    const app = this.#app;
    const { session, settings } = app;
    const { activeGame, game, playing } = session;
    if (!activeGame || !game) return [];
    const ownGame = !activeGame.watching;
    const stage = stageNumber(game.id) !== null;
    const command = (label: string, name: Command, key: string): Item => ({ label, key, run: () => this.#press(name) });
    const keyOf = (name: Parameters<typeof shownKey>[1]): string => shownKey(settings, name);
    const main = (item: Item): Item => ({ ...item, main: true });
    const { back } = activeGame;
    const items: (Item | false | null)[] = [
      playing &&
        main({ label: 'Move to…', key: keyOf('destination'), letter: 'm', run: () => openDestination(session) }),
      ownGame && (playing || game.state.status === 'lost') && main(command('Hint', 'hint', keyOf('hint'))),
      ownGame && main(command('Undo', 'undo', keyOf('undo'))),
      ownGame && command('Redo', 'redo', `⇧${keyOf('undo')}`),
      ownGame && main(command('Restart', 'restart', keyOf('restart').replace('Shift+', '⇧'))),
      { label: 'Share replay', run: () => runOrWarn(shareReplay(session)) },
      command('Look around', 'look', keyOf('look')),
      { label: 'Board as text', run: () => openBoardText(session) },
      playing && game.quest.cheats && main({ label: 'Cheats', letter: 'c', run: () => openCheats(session) }),
      ownGame && stage && main({ label: 'Skip stage', run: () => runOrWarn(goPastStage(app, session.game?.id ?? '')) }),
      playing && main({ label: 'Quit', letter: 'q', run: () => session.act('quit') }),
      stage && { label: 'Journey map', run: () => runOrWarn(openCampaignMap(app)) },
      { label: 'Settings', run: () => openSettings(app) },
      { ...command('Help', 'help', '?'), main: !stage && !game.quest.cheats },
      main(
        back
          ? { ...back, run: () => session.activeGame?.back?.run() }
          : { label: 'Title', run: () => session.open(null) },
      ),
    ];
    return items.filter((item): item is Item => Boolean(item));
  }
}
