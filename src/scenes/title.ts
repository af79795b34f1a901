import Phaser from 'phaser';
import { Backdrop } from './objects/backdrop.ts';
import { onChange, onGameEvent, type SceneData, sceneFor } from './scene-data.ts';
import { BEAT_MS } from './setup/animations.ts';
import { fitCanvas } from './setup/canvas.ts';

/** The landscape behind the Title's buttons, which are HTML. */
export class Title extends Phaser.Scene {
  #backdrop: Backdrop | null = null;
  #elapsed = 0;

  constructor() {
    super('Title');
  }

  create(data: SceneData): void {
    const { session, page } = data;
    // Scenes start from a queue, so a game may have opened since this one was asked for.
    if (sceneFor(this, data) !== 'Title') {
      this.scene.start(sceneFor(this, data), data);
      return;
    }
    const layOut = (): void => {
      const layout = page.layOut(null);
      fitCanvas(this, layout);
      this.#backdrop?.destroy();
      this.#backdrop = new Backdrop(this, layout.width, layout.height);
    };
    layOut();
    onGameEvent(this, 'page-changed', layOut);
    onChange(
      this,
      session,
      ({ type }) => type === 'opened' && session.game && this.scene.start(sceneFor(this, data), data),
    );
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => {
      this.#backdrop = null;
    });
  }

  override update(_time: number, delta: number): void {
    this.#elapsed += delta;
    this.#backdrop?.update(Math.floor(this.#elapsed / BEAT_MS));
  }
}
