// Wires the game together. The page comes first and already plays; the scenes follow when Phaser has arrived.
import { listenToGamepads } from './input/gamepad.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { Repeater } from './input/repeater.ts';
import { createApp } from './session/app.ts';
import { LocalStore } from './storage/local-store.ts';
import { followAddress, tabSlot } from './ui/browser/address.ts';
import { registerServiceWorker } from './ui/browser/offline.ts';
import { CommandHandler } from './ui/command-handler.ts';
import { learnLayout } from './ui/kit/key-names.ts';
import { loadAtlas } from './ui/kit/load-atlas.ts';
import { runOrWarn, warn, warnOnce } from './ui/kit/notices.ts';
import { ignoreStrayPresses } from './ui/kit/stray-presses.ts';
import { PlayScreen } from './ui/play/play-screen.ts';
import { Viewport } from './ui/play/viewport.ts';
import { wireTitle } from './ui/title/title-screen.ts';

const phaserChunk = import('./start-phaser.ts');
loadAtlas().catch(() => {});

const device = new LocalStore(() => localStorage);
device.onTrouble = warnOnce;
const app = createApp({ device, tabSlot, warn });

const commands = new CommandHandler(app);
const repeater = new Repeater(commands);
const viewport = new Viewport();
const screen = new PlayScreen(app, viewport.rulers, repeater, (command) => commands.press(command));
commands.toggleMenu = (): void => screen.menu.toggle();
wireTitle(app, async () => (await app.session.unlessSuperseded(import('./editor/editor.ts'))).openEditor(app));
ignoreStrayPresses();
listenToKeyboard(commands, repeater);
listenToGamepads(commands, repeater);
app.session.subscribe(({ type }) => type === 'opened' && repeater.stop());
learnLayout().then(() => screen.refreshControls());

async function start(): Promise<void> {
  await followAddress(app);
  document.documentElement.dataset.wired = 'yes';
  document.querySelector<HTMLElement>('[data-pressed]')?.click();
  await (await phaserChunk).startPhaser(app, viewport, screen, commands);
  // The game plays without it, so a browser that refuses a service worker is no error.
  await registerServiceWorker(app).catch(() => {});
}

runOrWarn(start());
