import type { App } from '../app/app.ts';
import { labelOf } from '../input/bindings.ts';
import type { Command } from '../input/commands.ts';
import { stageNumber } from '../quest/load.ts';
import { openCheats, openDestination } from './asking.ts';
import { openBoardText } from './board-text.ts';
import { openDialog, topDialog } from './dialog.ts';
import { button, byId, fill, h } from './dom.ts';
import { arrowsMoveFocus, controlsIn, isShown, lettersPress } from './focus.ts';
import { openJourney, playStageAfter } from './journeys.ts';
import { shownKey } from './key-names.ts';
import { attempt } from './notices.ts';
import { openSettings } from './settings.ts';
import { shareReplay } from './share.ts';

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
  #built = '';

  constructor(app: App, press: (command: Command) => void) {
    this.#app = app;
    this.#press = press;
    arrowsMoveFocus(this.#nav);
    lettersPress(this.#nav, labelOf);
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
    if (wanted === this.#built) return;
    this.#built = wanted;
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
      return button([label, shown && h('kbd', { 'aria-hidden': 'true', class: !key && 'within' }, shown)], run, {
        'data-key': letter,
      });
    });
  }

  #items(): Item[] {
    const app = this.#app;
    const { adventure, preferences } = app;
    const { outing, game, playing } = adventure;
    if (!outing || !game) return [];
    const own = !outing.watching;
    const stage = stageNumber(game.id) !== null;
    const command = (label: string, name: Command, key: string): Item => ({ label, key, run: () => this.#press(name) });
    const keyOf = (name: Parameters<typeof shownKey>[1]): string => shownKey(preferences, name);
    const main = (item: Item): Item => ({ ...item, main: true });
    const { back } = outing;
    const items: (Item | false | null)[] = [
      playing &&
        main({ label: 'Move to…', key: keyOf('destination'), letter: 'm', run: () => openDestination(adventure) }),
      own && (playing || game.state.status === 'lost') && main(command('Hint', 'hint', keyOf('hint'))),
      own && main(command('Undo', 'undo', keyOf('undo'))),
      own && command('Redo', 'redo', `⇧${keyOf('undo')}`),
      own && main(command('Restart', 'restart', keyOf('restart').replace('Shift+', '⇧'))),
      { label: 'Share replay', run: () => attempt(shareReplay(adventure)) },
      command('Look around', 'look', keyOf('look')),
      { label: 'Board as text', run: () => openBoardText(adventure) },
      playing && game.quest.cheats && main({ label: 'Cheats', letter: 'c', run: () => openCheats(adventure) }),
      own && stage && main({ label: 'Skip stage', run: () => attempt(playStageAfter(app, adventure.game?.id ?? '')) }),
      playing && main({ label: 'Quit', letter: 'q', run: () => adventure.act('quit') }),
      stage && { label: 'Journey map', run: () => attempt(openJourney(app)) },
      { label: 'Settings', run: () => openSettings(app) },
      { ...command('Help', 'help', '?'), main: !stage && !game.quest.cheats },
      main(
        back
          ? { ...back, run: () => adventure.outing?.back?.run() }
          : { label: 'Title', run: () => adventure.open(null) },
      ),
    ];
    return items.filter((item): item is Item => Boolean(item));
  }
}
