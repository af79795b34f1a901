import type Phaser from 'phaser';

const FRAME_MS = 16;

/** A tween's property that goes out to `value` and returns, slowing at the far end as a thrown ball does. */
export function upAndBack(value: number, duration: number): Phaser.Types.Tweens.TweenPropConfig {
  return { value, duration: duration / 2, yoyo: true, ease: 'Quad.easeOut' };
}

/** Starts a tween one frame in, so that the first frame after a key press already shows movement. */
export function headStart(tween: Phaser.Tweens.Tween): void {
  // A tween's first update only reads its start values.
  tween.forward(0).forward(FRAME_MS);
}
