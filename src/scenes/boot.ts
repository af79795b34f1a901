import Phaser from 'phaser';
import { onChange, onGameEvent, type SceneData, sceneFor } from './scene-data.ts';
import { createAnimations } from './setup/animations.ts';
import { ATLAS, useAtlas } from './setup/atlas.ts';

/** Waits for the art of whatever is open, and then starts its scene. It shows nothing: the page's HTML is on screen. */
export class Boot extends Phaser.Scene {
  constructor() {
    super('Boot');
  }

  create(data: SceneData): void {
    let started = false;
    const startIfReady = (): void => {
      const atlas = data.page.atlas();
      if (!atlas || started) return;
      started = true;
      const isFirst = !this.textures.exists(ATLAS);
      useAtlas(this.textures, atlas);
      if (isFirst) createAnimations(this.anims);
      this.scene.start(sceneFor(this, data), data);
    };
    onGameEvent(this, 'art-arrived', startIfReady);
    onChange(this, data.session, startIfReady);
    startIfReady();
  }
}
