import type { Direction, Moves } from '../engine/squares.ts';
import { type Command, type CommandTarget, isMove } from '../input/commands.ts';
import type { GamepadHost } from '../input/gamepad.ts';
import type { KeyboardHost } from '../input/keyboard.ts';
import type { App } from '../session/app.ts';
import { mayRepeat } from '../session/may-repeat.ts';
import { lookAround } from '../text/surroundings.ts';
import { openHelp } from './dialogs/help.ts';
import { openDestination } from './dialogs/prompts.ts';
import { topDialog } from './kit/dialog.ts';
import { byId } from './kit/dom.ts';
import { moveFocus } from './kit/focus.ts';
import { mode } from './kit/mode.ts';

/** What each command does on the screen that is up, whichever device it came from. */
export class CommandHandler implements CommandTarget, KeyboardHost, GamepadHost {
  toggleMenu: () => void = () => {};
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  ownKeys(): Readonly<Record<string, string>> {
    return this.#app.settings.now.keys;
  }

  wants(command: Command): boolean {
    if (topDialog()) return false;
    return this.#app.session.activeGame !== null || (command === 'help' && mode() === 'title');
  }

  mayRepeat(command: Command): boolean {
    return !topDialog() && mayRepeat(this.#app.session, command);
  }

  press(command: Command): void {
    const { session, hints, walk } = this.#app;
    const { game, activeGame } = session;
    walk.stop();
    if (command === 'help') openHelp(this.#app);
    else if (command === 'menu') this.toggleMenu();
    else if (command === 'look' && game) session.tell({ text: lookAround(game.quest, game.state) });
    else if (activeGame?.watching) this.#steerReplay(command);
    else if (command === 'undo') session.undo();
    else if (command === 'redo') session.redo();
    else if (command === 'restart') session.restart();
    else if (command === 'hint') hints.request();
    else if (command === 'destination') openDestination(session);
    else if (isMove(command) && session.playing) {
      // Moving on from the menu leaves it, or the next Q would quit.
      if (byId('menu').contains(document.activeElement)) byId('board').focus();
      session.act(command);
    }
  }

  moves(): Moves | null {
    const elsewhere = topDialog() || document.activeElement?.matches('#menu *, #offer');
    return mode() === 'play' && !elsewhere ? (this.#app.session.game?.quest.moves ?? null) : null;
  }

  menu(input: Direction | 'press' | 'back'): void {
    const dialog = topDialog();
    const focused = document.activeElement as HTMLElement;
    if (input === 'back') {
      if (dialog) dialog.close();
      else if (mode() === 'play') byId('board').focus();
      else if (this.#app.session.activeGame) this.press(mode() === 'over' ? 'undo' : 'menu');
    } else if (input === 'press') focused.click();
    else if (focused.matches('[type=range]') && (input === 'e' || input === 'w')) {
      (focused as HTMLInputElement).stepUp(input === 'e' ? 1 : -1);
      focused.dispatchEvent(new Event('input'));
    } else if (focused.matches('.reading') && scrolls(focused, input)) return;
    else moveFocus(dialog?.element ?? (mode() === 'play' ? byId('menu') : document.body), input);
  }

  #steerReplay(command: Command): void {
    const { playback } = this.#app;
    if (command === 'wait') playback.toggle();
    else if (command === 'e' || command === 'redo') playback.step(1);
    else if (command === 'w' || command === 'undo') playback.step(-1);
  }
}

/** Scrolls text by half a screen, and says whether there was more that way. */
function scrolls(element: HTMLElement, direction: Direction): boolean {
  const before = element.scrollTop;
  if (direction === 'n' || direction === 's')
    element.scrollTop += (element.clientHeight / 2) * (direction === 's' ? 1 : -1);
  return element.scrollTop !== before;
}
