import Phaser from 'phaser';
import { PALETTE } from '../art/palette.ts';
import type { SceneName } from '../game/api.ts';
import type { PageEvent } from '../game/page.ts';
import { Boot } from './boot.ts';
import { GameOver } from './game-over.ts';
import { CANVAS_RESTORED } from './objects/layer-cache.ts';
import type { SceneData } from './scene-data.ts';
import { WEBGL } from './setup/atlas.ts';
import { IdleSleep } from './setup/idle-sleep.ts';
import { Title } from './title.ts';
import { World } from './world.ts';

/** What the page can ask of the running scenes. The last four are those of `window.ringAndFountain`. */
export interface Scenes {
  notify(event: PageEvent): void;
  scene(): SceneName;
  drawn(): string[];
  frames(): number;
  settled(): Promise<void>;
}

const CONFIG: Phaser.Types.Core.GameConfig = {
  type: WEBGL ? Phaser.WEBGL : Phaser.CANVAS,
  // Each scene fits the canvas to the page when it starts.
  width: 16,
  height: 16,
  scale: { expandParent: false },
  backgroundColor: PALETTE.ink,
  // Not `pixelArt`, which also turns on `roundPixels`: see snapToPixels.
  render: { antialias: false, ...(WEBGL && { antialiasGL: false, maxTextures: 1, batchSize: 2048 }) },
  // Smoothing would slow an animation down on a slow device, and after every sleep.
  fps: { smoothStep: false },
  // The page fetches all art, hears all input and makes all sound.
  input: { keyboard: false, mouse: false, touch: false, gamepad: false },
  audio: { noAudio: true },
  banner: false,
  autoFocus: false,
};

/** Starts Phaser in `parent`. */
export async function createGame(parent: HTMLElement, data: SceneData): Promise<Scenes> {
  const game = await new Promise<Phaser.Game>((postBoot) => {
    new Phaser.Game({ ...CONFIG, parent, callbacks: { postBoot } });
  });
  // In drawing order.
  for (const scene of [Boot, Title, World, GameOver]) game.scene.add('', scene);
  // The editor hides the canvas.
  const isShown = (): boolean => getComputedStyle(parent).visibility === 'visible';
  const sleep = new IdleSleep(game, () => !data.page.reducedMotion() && isShown());
  game.loop.sleep();
  game.scene.start('Boot', data);
  data.session.subscribe(() => sleep.wake());
  // The page shows Phaser's canvas, or else an enlarged copy of it.
  for (const target of [game.canvas, parent])
    target.addEventListener('contextrestored', () => sleep.requestFrame(), true);
  game.events.on(CANVAS_RESTORED, () => sleep.requestFrame());
  sleep.wake();

  return {
    notify(event: PageEvent): void {
      game.events.emit(event);
      // A press only needs a frame if it changes something, and then the session or a running animation brings one.
      if (event === 'pressed') sleep.extendAmbient();
      else sleep.wake();
    },
    scene(): SceneName {
      if (game.scene.isActive('Boot')) return data.session.game ? 'World' : 'Title';
      return (['GameOver', 'World'] as const).find((key) => game.scene.isActive(key)) ?? 'Title';
    },
    drawn: () => game.scene.getScene<World>('World').drawn(),
    frames: () => sleep.frames,
    settled: () => sleep.settled(),
  };
}
