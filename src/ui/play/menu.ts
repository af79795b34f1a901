import { commandFor } from '../../input/bindings.ts';
import type { Command } from '../../input/commands.ts';
import { playsAsClassic } from '../../quest/classics.ts';
import { isStage } from '../../quest/load.ts';
import type { App } from '../../session/app.ts';
import { dailyOf } from '../../session/daily.ts';
import { HAS_LINKS } from '../browser/has-links.ts';
import { shareReplay, shareRun } from '../browser/share.ts';
import { goPastStage, openCampaignMap } from '../campaign-navigation.ts';
import { openBoardText } from '../dialogs/board-text.ts';
import { openCheats } from '../dialogs/cheats.ts';
import { confirmGivingUp } from '../dialogs/give-up.ts';
import { openCalendar } from '../dialogs/on-demand.ts';
import { openSettings } from '../dialogs/settings.ts';
import { openDialog } from '../kit/dialog.ts';
import { button, byId, fill, h } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';
import { shownKey } from '../kit/key-names.ts';
import { runOrWarn } from '../kit/notices.ts';

/** The places round the board that keep a few of the menu's items in view. Each is the id of an element. */
const PLACES = ['classic-menu', 'menu-links', 'way-back'] as const;

interface Item {
  readonly label: string;
  /** Its key does this both in play and in the menu. */
  readonly command?: Command;
  readonly key?: string;
  /** The letter that does it in the menu alone, since in play that letter moves. */
  readonly letter?: string;
  readonly place?: (typeof PLACES)[number];
  run(): void;
}

/** The game's menu, which is a dialog. */
export class Menu {
  readonly #app: App;
  readonly #press: (command: Command) => void;
  /** As JSON, so that the buttons are rebuilt only when they change. */
  #shownItems = '';

  constructor(app: App, press: (command: Command) => void) {
    this.#app = app;
    this.#press = press;
  }

  /** Brings the items that stay in view up to date. */
  refresh(): void {
    const more: Item = { label: 'More', place: 'menu-links', run: () => this.open() };
    const items = [...this.#items(), more].filter(({ place }) => place);
    const wanted = JSON.stringify(items);
    if (wanted === this.#shownItems) return;
    this.#shownItems = wanted;
    for (const place of PLACES) {
      const attributes = { class: place !== 'classic-menu' && 'link' };
      const buttons = items
        .filter((item) => item.place === place)
        .map(({ label, run }) => button([place === 'way-back' && icon('north', 3), label], run, attributes));
      fill(byId(place), ...buttons);
    }
  }

  open(): void {
    const items = this.#items();
    const choose = ({ run }: Item): void => {
      dialog.close();
      run();
    };
    const buttons = items.map((item) => {
      // A key that the player has given to a command is no longer free to be a letter here.
      const letter = items.some(({ key }) => key === item.letter?.toUpperCase() && key) ? undefined : item.letter;
      const shown = item.key || letter?.toUpperCase();
      const label = [item.label, shown && h('kbd', { 'aria-hidden': 'true' }, shown)];
      return button(label, () => choose(item), { 'data-key': letter, class: item.place === 'way-back' && 'way-back' });
    });
    const dialog = openDialog('Menu', [h('div', { class: 'menu' }, ...buttons)]);
    dialog.element.addEventListener('keydown', (event) => {
      const command = commandFor(event, this.#app.settings.now.keys);
      const item = items.find((each) => each.command === command);
      if (!item || event.defaultPrevented) return;
      event.preventDefault();
      if (!event.repeat) choose(item);
    });
  }

  #items(): Item[] {
    const app = this.#app;
    const { session, settings } = app;
    const { activeGame, game, playing } = session;
    if (!activeGame || !game) return [];
    // A run has no undo, hints or restarts.
    const ownGame = !activeGame.watching && !activeGame.run;
    const stage = isStage(game.id);
    const classic = playsAsClassic(game) ? 'classic-menu' : undefined;
    const keyOf = (name: Parameters<typeof shownKey>[1]): string => shownKey(settings, name);
    const command = (label: string, name: Command, key: string): Item => ({
      label,
      command: name,
      key: key.replace('Shift+', '⇧'),
      run: () => this.#press(name),
    });
    const skip = (): void => runOrWarn(goPastStage(app, session.game?.id ?? ''));
    const quit = (): void => session.act('quit');
    const leave = (): void => (session.activeGame?.back ? session.activeGame.back.run() : session.open(null));
    const { back, run } = activeGame;
    const items: (Item | false | null)[] = [
      playing && { ...command('Move to…', 'destination', keyOf('destination')), place: classic },
      playing && game.quest.ring > 0 && command('Put on the Ring', 'ring', keyOf('ring')),
      ownGame && (playing || game.state.status === 'lost') && command('Hint', 'hint', keyOf('hint')),
      ownGame && command('Undo', 'undo', keyOf('undo')),
      ownGame && command('Redo', 'redo', keyOf('redo')),
      ownGame && command('Restart', 'restart', keyOf('restart')),
      run
        ? { label: 'Share run', run: () => runOrWarn(shareRun(run.after ?? run.before)) }
        : HAS_LINKS && { label: 'Share replay', run: () => runOrWarn(shareReplay(session)) },
      command('Look around', 'look', keyOf('look')),
      { label: 'Board as text', run: () => openBoardText(session) },
      playing && game.quest.cheats && { label: 'Cheats', letter: 'c', place: classic, run: () => openCheats(session) },
      ownGame && stage && { label: 'Skip stage', place: 'menu-links', run: skip },
      playing && {
        label: run ? 'Give up a life' : 'Quit',
        letter: 'q',
        place: classic ?? (stage ? undefined : 'menu-links'),
        run: run ? (): void => confirmGivingUp(session) : quit,
      },
      stage && { label: 'Journey map', run: () => runOrWarn(openCampaignMap(app)) },
      dailyOf(activeGame.name) && { label: 'Calendar', run: () => runOrWarn(openCalendar(app)) },
      { label: 'Settings', run: () => openSettings(app) },
      { ...command('Help', 'help', '?'), place: 'menu-links' },
      { label: back?.label ?? 'Title', key: back?.key, place: 'way-back', run: leave },
    ];
    return items.filter((item): item is Item => Boolean(item));
  }
}
