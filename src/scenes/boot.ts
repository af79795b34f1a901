import Phaser from 'phaser';
import { PALETTE } from '../art/palette.ts';
import type { Framing } from '../game/view.ts';
import { addAtlas } from './atlas.ts';

/** Starts Phaser with its loop asleep, and every scene created but asleep too. The Pacer draws each frame. */
export function boot(
  parent: HTMLElement,
  atlas: Promise<HTMLImageElement>,
  scenes: Phaser.Scene[],
): Promise<Phaser.Game> {
  return new Promise<Phaser.Game>((resolve) => {
    new Phaser.Game({
      type: Phaser.AUTO,
      parent,
      width: 16,
      height: 16,
      scale: { expandParent: false },
      backgroundColor: PALETTE.ink,
      pixelArt: true,
      banner: false,
      autoFocus: false,
      // The page hears all input and makes all sound.
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      audio: { noAudio: true },
      plugins: { default: [] },
      render: { maxTextures: 1, batchSize: 2048 },
      callbacks: { postBoot: resolve },
    });
  }).then(async (game) => {
    game.loop.sleep();
    game.step(performance.now(), 0);
    addAtlas(game.textures, await atlas);
    for (const scene of scenes) game.scene.add(scene.sys.settings.key, scene, true);
    for (const scene of scenes) scene.sys.sleep();
    return game;
  });
}

/** A small canvas, enlarged by a whole number of device pixels: crisp at any ratio, and cheap to fill. */
export function fitCanvas(game: Phaser.Game, { width, height, zoom, ratio }: Framing): void {
  if (game.scale.width !== width || game.scale.height !== height) game.scale.resize(width, height);
  // Laid out at one device pixel to an art pixel, a size that no ratio rounds, and only then enlarged.
  game.canvas.style.cssText = `width:${width / ratio}px;height:${height / ratio}px;transform:scale(${zoom})`;
}
