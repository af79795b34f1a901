// The animations of putting on the Ring, and of its wearing off.
import type { Square } from '../../engine/squares.ts';
import type { State } from '../../engine/state.ts';
import type { Board } from '../objects/board.ts';
import { above, centerOf } from '../objects/coordinates.ts';
import { RING_OFF_MS, RING_ON_MS, RING_RAISED_MS } from './schedule.ts';
import { upAndBack } from './tweens.ts';

/** The Ring glints overhead and drops. Wraith-light spreads from the hero, and those that see it rear up in flames. */
export function putOnRing(board: Board, after: State, at: Square): void {
  const { scene, effects, camera } = board;
  effects.toss('ring', above(at, 6), above(at, 2), { height: 16, duration: RING_RAISED_MS });
  effects.play('glow', above(at, 12), { duration: RING_RAISED_MS });
  scene.time.delayedCall(RING_RAISED_MS, () => {
    const duration = RING_ON_MS - RING_RAISED_MS;
    board.showRing(after);
    board.wraithLight.sweep(centerOf(at), 'out', duration);
    effects.play('sparkle', centerOf(at), { duration });
    camera.shake(1, { duration });
    for (const hunter of board.actors.hunters()) {
      hunter.setPose('attack');
      scene.tweens.add({ targets: hunter, lift: upAndBack(4, duration) });
      effects.spray(['ember'], hunter, { count: 6, spread: 14, height: 12, duration });
    }
    scene.time.delayedCall(duration, () => {
      for (const hunter of board.actors.hunters()) hunter.setPose('idle');
    });
  });
}

/** A turn has passed with the Ring still on. */
export function countDown(board: Board, after: State): void {
  board.showRing(after);
  board.ringCount.pop(after.ring.turns === 1 ? 260 : 100);
}

/** The colour closes in on the hero, who is solid again. */
export function wearOff(board: Board, after: State, at: Square): void {
  const { scene, effects, hero } = board;
  board.ringCount.show(0);
  board.wraithLight.sweep(centerOf(at), 'in', RING_OFF_MS);
  scene.time.delayedCall(RING_OFF_MS, () => {
    board.showRing(after);
    scene.tweens.add({ targets: hero, lift: upAndBack(3, 160) });
    effects.spray(['sparkle-0', 'dot-white'], centerOf(at), { count: 10, spread: 18, height: 8, duration: 260 });
  });
}
