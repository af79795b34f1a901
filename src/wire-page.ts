// The wiring that the site and a game in one file share: the play screen, the input devices and the state of saving.
import { listenToGamepads } from './input/gamepad.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { Repeater } from './input/repeater.ts';
import type { App } from './session/app.ts';
import { takeFocusOnPress } from './ui/browser/frame.ts';
import { CommandHandler } from './ui/command-handler.ts';
import { learnLayout } from './ui/kit/key-names.ts';
import { prefetchSheet } from './ui/kit/load-atlas.ts';
import { explain } from './ui/kit/notices.ts';
import { ignoreStrayPresses } from './ui/kit/stray-presses.ts';
import { BoardArt } from './ui/play/board-art.ts';
import { PlayScreen } from './ui/play/play-screen.ts';
import { wantsRulers } from './ui/play/rulers.ts';
import { Viewport } from './ui/play/viewport.ts';
import { showUnsavedWork } from './ui/save-status.ts';
import { mindingCards } from './ui/story/card-on-screen.ts';

export interface WiredPage {
  /** To be called once the first screen has been chosen. */
  startScenes(): Promise<void>;
  /** Waits for the scenes' animations. */
  settled(): Promise<void>;
}

export function wirePage(app: App): WiredPage {
  const phaserChunk = import('./start-phaser.ts');
  prefetchSheet('common');
  showUnsavedWork(app);
  window.addEventListener('storage', ({ key }) => (key?.endsWith(':settings') ?? true) && app.settings.reload());

  const commands = new CommandHandler(app);
  const repeater = new Repeater(commands);
  const viewport = new Viewport();
  viewport.showsRulers = (): boolean => wantsRulers(app);
  const screen = new PlayScreen(app, viewport, repeater, (command) => commands.press(command));
  commands.openMenu = (): void => screen.menu.open();
  takeFocusOnPress();
  ignoreStrayPresses();
  listenToKeyboard(commands, repeater);
  listenToGamepads(mindingCards(commands), repeater);
  app.session.subscribe(({ type }) => type === 'opened' && repeater.stop());
  learnLayout().then(() => screen.refresh());

  const startScenes = async (): Promise<void> => {
    document.documentElement.dataset.wired = 'yes';
    document.querySelector<HTMLElement>('[data-pressed]')?.click();
    const art = new BoardArt(app.session);
    commands.hasBoardFailed = (): boolean => art.hasFailed;
    try {
      await (await phaserChunk).startPhaser(app, viewport, art, screen, commands);
    } catch (error) {
      art.giveUp(explain(error));
      throw error;
    }
  };
  return { startScenes, settled: () => screen.settled() };
}
