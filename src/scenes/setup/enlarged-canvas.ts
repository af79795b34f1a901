import Phaser from 'phaser';

/**
 * A copy of the game's canvas, enlarged by a whole number, that can take its place in the page. Smoothly scaled to a
 * size near its own, it blends only the device pixel in which two art pixels meet. The game's canvas, scaled by a
 * fraction, would either be blurred all over or have pixels of two widths, which shimmer when anything moves.
 */
export class EnlargedCanvas {
  readonly #source: HTMLCanvasElement;
  readonly #canvas = document.createElement('canvas');
  readonly #context = this.#canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;

  constructor(game: Phaser.Game) {
    this.#source = game.canvas;
    this.#canvas.className = 'enlarged';
    game.events.on(Phaser.Core.Events.POST_RENDER, () => this.#copy());
  }

  /** Puts the copy in the page, or with a factor of 1 the game's own canvas. Returns whichever is there. */
  show(factor: number): HTMLCanvasElement {
    const [source, copy] = [this.#source, this.#canvas];
    const [shown, other] = factor > 1 ? [copy, source] : [source, copy];
    const [width, height] = factor > 1 ? [source.width * factor, source.height * factor] : [1, 1];
    if (copy.width !== width || copy.height !== height) Object.assign(copy, { width, height });
    other.replaceWith(shown);
    return shown;
  }

  #copy(): void {
    if (!this.#canvas.isConnected) return;
    this.#context.imageSmoothingEnabled = false;
    this.#context.drawImage(this.#source, 0, 0, this.#canvas.width, this.#canvas.height);
  }
}
