import type { Move } from '../engine/actions.ts';
import type { Direction, Moves } from '../engine/squares.ts';
import type { Command, CommandTarget } from '../input/commands.ts';
import type { GamepadHost } from '../input/gamepad-reader.ts';
import type { KeyboardHost } from '../input/keyboard.ts';
import type { App } from '../session/app.ts';
import { isRisky, mayRepeat } from '../session/may-repeat.ts';
import { runCommand } from '../session/run-command.ts';
import { openDestination } from './dialogs/destination.ts';
import { openHelp } from './dialogs/help.ts';
import { topDialog } from './kit/dialog.ts';
import { byId } from './kit/dom.ts';
import { moveFocus } from './kit/focus.ts';
import { mode } from './kit/mode.ts';

/** Takes the commands of every input device. It opens dialogs and menus itself, and hands the rest to the session. */
export class CommandHandler implements CommandTarget, KeyboardHost, GamepadHost {
  openMenu: () => void = () => {};
  /** Then nothing is played, since a move made blind could lose a daily. A board that is only late takes moves. */
  hasBoardFailed: () => boolean = () => false;
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  ownKeys(): Readonly<Record<string, string>> {
    return this.#app.settings.now.keys;
  }

  pairsArrows(): boolean {
    const { session, settings } = this.#app;
    return settings.now.arrowPairs && session.playing?.quest.moves === 8;
  }

  wants(command: Command): boolean {
    if (topDialog()) return false;
    return this.#app.session.activeGame !== null || (command === 'help' && mode() === 'title');
  }

  mayRepeat(command: Command): boolean {
    return !topDialog() && mayRepeat(this.#app.session, command);
  }

  mayPreview(): boolean {
    return !topDialog() && this.#app.session.playing !== null;
  }

  preview(move: Move | null): void {
    this.#app.preview.show(move);
  }

  isRisky(move: Move): boolean {
    const { playing } = this.#app.session;
    return playing !== null && isRisky(playing, move);
  }

  press(command: Command): void {
    const { session, walk } = this.#app;
    walk.stop();
    this.preview(null);
    if (command === 'help') openHelp(this.#app);
    else if (command === 'menu') this.openMenu();
    else if (this.hasBoardFailed()) return;
    else if (command === 'destination') openDestination(session);
    else runCommand(this.#app, command);
  }

  boardMoves(): Moves | null {
    const elsewhere = topDialog() || document.activeElement?.matches('#offer');
    return mode() === 'play' && !elsewhere ? (this.#app.session.game?.quest.moves ?? null) : null;
  }

  navigateMenu(input: Direction | 'press' | 'back'): void {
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
    } else if (focused.matches('.scrolling-text') && scrollText(focused, input)) return;
    else moveFocus(dialog?.element ?? (mode() === 'play' ? byId('message-bar') : document.body), input);
  }
}

/** Scrolls text by half a screen, and says whether there was more that way. */
function scrollText(element: HTMLElement, direction: Direction): boolean {
  const before = element.scrollTop;
  if (direction === 'n' || direction === 's')
    element.scrollTop += (element.clientHeight / 2) * (direction === 's' ? 1 : -1);
  return element.scrollTop !== before;
}
