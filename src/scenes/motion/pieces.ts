// The animations of the pieces that act when the hero steps on them.
import type { Square } from '../../engine/squares.ts';
import type { Board } from '../objects/board.ts';
import { above, centerOf } from '../objects/coordinates.ts';

export function crushBush({ effects }: Board, at: Square): void {
  effects.spray(['leaf-0', 'leaf-1'], above(at, -3), { count: 8, spread: 22, height: 8, duration: 340 });
}

export function pickUpKey({ scene, effects }: Board, at: Square): void {
  const overhead = above(at, 16);
  effects.toss('key', centerOf(at), overhead, { height: 4, duration: 220 });
  effects.play('sparkle', overhead, { duration: 240, delay: 120 });
  // Down to the line below the map, which says what the hero carries.
  const { centerX, bottom } = scene.cameras.main.worldView;
  effects.toss('key', overhead, { x: centerX, y: bottom }, { height: 24, duration: 320, delay: 220 });
}

export function openDoor({ effects }: Board, at: Square): void {
  effects.play('door', centerOf(at), { duration: 240 });
  effects.spray(['ember'], centerOf(at), { count: 6, spread: 16, height: 8, duration: 300, delay: 60 });
}

export function fizzle({ effects }: Board, at: Square): void {
  effects.play('dust', above(at, 4), { duration: 240 });
}
