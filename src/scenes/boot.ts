import Phaser from 'phaser';
import atlasUrl from '../../assets/atlas.png';
import type { SceneData } from './scene-data.ts';
import { createAnimations } from './setup/animations.ts';
import { ATLAS, addAtlasFrames } from './setup/atlas.ts';

/** Loads the art, and starts the first scene. It shows nothing: the page's HTML is already on screen. */
export class Boot extends Phaser.Scene {
  constructor() {
    super('Boot');
  }

  preload(): void {
    this.load.image(ATLAS, atlasUrl);
  }

  create(data: SceneData): void {
    // Phaser calls create after a failed load too.
    if (!this.textures.exists(ATLAS)) return;
    addAtlasFrames(this.textures.get(ATLAS));
    createAnimations(this.anims);
    this.scene.start(data.session.game ? 'World' : 'Title', data);
  }
}
