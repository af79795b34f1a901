// Wires the game together. The page comes first and already plays; the scenes follow when Phaser has arrived.
import { listenToGamepads } from './input/gamepad.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { Repeater } from './input/repeater.ts';
import { createApp } from './session/app.ts';
import { Address } from './ui/browser/address.ts';
import { takeFocusOnPress } from './ui/browser/frame.ts';
import { registerServiceWorker } from './ui/browser/offline.ts';
import { browserStores } from './ui/browser/stores.ts';
import { wireStory } from './ui/campaign-navigation.ts';
import { CommandHandler } from './ui/command-handler.ts';
import { withProgressDialog } from './ui/dialogs/progress.ts';
import { byId } from './ui/kit/dom.ts';
import { learnLayout } from './ui/kit/key-names.ts';
import { loadAtlas } from './ui/kit/load-atlas.ts';
import { explain, runOrWarn } from './ui/kit/notices.ts';
import { ignoreStrayPresses } from './ui/kit/stray-presses.ts';
import { PlayScreen } from './ui/play/play-screen.ts';
import { wantsRulers } from './ui/play/rulers.ts';
import { Viewport } from './ui/play/viewport.ts';
import { offerBackups, showUnsavedWork } from './ui/save-status.ts';
import { mindingCards } from './ui/story/card-on-screen.ts';
import { wireTitle } from './ui/title/title-screen.ts';

const phaserChunk = import('./start-phaser.ts');
loadAtlas().catch(() => {});

const app = createApp(browserStores(), withProgressDialog);
const address = new Address(app);
showUnsavedWork(app);
offerBackups(app);
window.addEventListener('storage', ({ key }) => (key?.endsWith(':settings') ?? true) && app.settings.reload());

async function openEditor(draftBeforeReload?: string): Promise<void> {
  const editor = await app.session.unlessSuperseded(import('./editor/editor.ts'));
  await editor.openEditor(app, draftBeforeReload);
}

const commands = new CommandHandler(app);
const repeater = new Repeater(commands);
const viewport = new Viewport();
viewport.showsRulers = (): boolean => wantsRulers(app);
const screen = new PlayScreen(app, viewport, repeater, (command) => commands.press(command));
commands.openMenu = (): void => screen.menu.open();
wireTitle(app, openEditor);
wireStory(app, () => screen.settled());
takeFocusOnPress();
ignoreStrayPresses();
listenToKeyboard(commands, repeater);
listenToGamepads(mindingCards(commands), repeater);
app.session.subscribe(({ type }) => type === 'opened' && repeater.stop());
learnLayout().then(() => screen.refresh());

async function start(): Promise<void> {
  await address.open(openEditor);
  document.documentElement.dataset.wired = 'yes';
  document.querySelector<HTMLElement>('[data-pressed]')?.click();
  try {
    await (await phaserChunk).startPhaser(app, viewport, screen, commands);
  } catch (error) {
    // A banner can be dismissed, and the board would then seem to be loading for ever.
    byId('loading').textContent = explain(error);
    throw error;
  }
  // The game plays without it, so a browser that refuses a service worker is no error.
  await registerServiceWorker(app).catch(() => {});
}

runOrWarn(start());
