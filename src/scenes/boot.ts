import Phaser from 'phaser';
import { PALETTE } from '../art/palette.ts';
import type { CanvasLayout } from '../game/view.ts';
import { addAtlas } from './atlas.ts';

/** Starts Phaser with its loop asleep, and every scene created but asleep too. The Pacer draws each frame. */
export function boot(
  parent: HTMLElement,
  atlas: Promise<HTMLImageElement>,
  scenes: Phaser.Scene[],
): Promise<Phaser.Game> {
  return new Promise<Phaser.Game>((resolve) => {
    new Phaser.Game({
      // WebKit can blur an enlarged WebGL canvas, whatever its image-rendering says.
      type: navigator.vendor.startsWith('Apple') ? Phaser.CANVAS : Phaser.AUTO,
      parent,
      width: 16,
      height: 16,
      scale: { expandParent: false },
      backgroundColor: PALETTE.ink,
      banner: false,
      autoFocus: false,
      // The page hears all input and makes all sound.
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      audio: { noAudio: true },
      plugins: { default: [] },
      // Not `pixelArt`: its rounding makes the Canvas renderer draw every image half a pixel too large.
      // The scenes place everything on whole pixels themselves.
      render: { antialias: false, antialiasGL: false, roundPixels: false, maxTextures: 1, batchSize: 2048 },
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

/**
 * The first length from `pixels` up that is also a whole number of CSS pixels. Any other is rounded by the layout,
 * which leaves one row or column of the art a device pixel short.
 */
function unrounded(pixels: number, scale: number): number {
  const lengths = Array.from({ length: 32 }, (_, more) => pixels + more);
  return lengths.find((length) => Math.abs(length * scale - Math.round(length * scale)) < 1e-3) ?? pixels;
}

/** A small canvas, enlarged by a whole number of device pixels: crisp at any ratio, and cheap to fill. */
export function fitCanvas(game: Phaser.Game, framing: CanvasLayout): void {
  const scale = framing.zoom / framing.ratio;
  const [width, height] = [unrounded(framing.width, scale), unrounded(framing.height, scale)];
  if (game.scale.width !== width || game.scale.height !== height) game.scale.resize(width, height);
  game.canvas.style.cssText = `width:${width * scale}px;height:${height * scale}px`;
}
