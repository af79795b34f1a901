// Wires the game together. The page comes first and already plays; the picture follows when Phaser has arrived.
import { createApp } from './app/app.ts';
import { listenToGamepads } from './input/gamepad.ts';
import { listenToKeyboard } from './input/keyboard.ts';
import { Repeater } from './input/repeater.ts';
import { followAddress, tabSlot } from './page/address.ts';
import { loadAtlas } from './page/atlas.ts';
import { learnLayout } from './page/key-names.ts';
import { attempt, warn, warnOnce } from './page/notices.ts';
import { goOffline } from './page/offline.ts';
import { PagePlayer } from './page/player.ts';
import { ignoreStrayPresses } from './page/stray-presses.ts';
import { wireTitle } from './page/title.ts';
import { Viewport } from './page/viewport.ts';
import { WorldScreen } from './page/world.ts';
import { Shelf } from './storage/shelf.ts';

const picture = import('./picture.ts');
loadAtlas().catch(() => {});

const device = new Shelf(() => localStorage);
device.onTrouble = warnOnce;
const app = createApp({ device, tabSlot, warn });

const player = new PagePlayer(app);
const repeater = new Repeater(player);
const viewport = new Viewport();
const screen = new WorldScreen(app, viewport.rulers, repeater, (command) => player.press(command));
player.toggleMenu = (): void => screen.menu.toggle();
wireTitle(app, async () => (await app.adventure.meanwhile(import('./editor/editor.ts'))).openEditor(app));
ignoreStrayPresses();
listenToKeyboard(player, repeater);
listenToGamepads(player, repeater);
app.adventure.subscribe(({ type }) => type === 'opened' && repeater.stop());
learnLayout().then(() => screen.refreshControls());

async function start(): Promise<void> {
  await followAddress(app);
  document.documentElement.dataset.wired = 'yes';
  document.querySelector<HTMLElement>('[data-pressed]')?.click();
  await (await picture).showPicture(app, viewport, screen, player);
  // The game plays without it, so a browser that refuses a service worker is no error.
  await goOffline(app).catch(() => {});
}

attempt(start());
