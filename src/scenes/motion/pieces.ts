// The animations of bushes, keys, doors, gates, boulders and pits.
import type { Square } from '../../engine/squares.ts';
import type { Actor } from '../objects/actor.ts';
import type { Board } from '../objects/board.ts';
import { above, centerOf } from '../objects/coordinates.ts';
import { FALL_MS, GATE_MS, STEP_MS } from './schedule.ts';
import { headStart } from './tweens.ts';

const MAX_DUSTY_GATES = 12;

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

export function moveGates(board: Board, open: boolean): void {
  const { scene, terrain, effects, camera } = board;
  terrain.showGates('moving');
  scene.time.delayedCall(GATE_MS / 2, () => terrain.showGates(open ? 'open' : 'shut'));
  for (const gate of terrain.gates().slice(0, MAX_DUSTY_GATES)) {
    effects.spray(['dust-2', 'ember'], above(gate, -5), { count: 4, spread: 12, height: 4, duration: 260 });
  }
  if (!open) camera.shake(1, { delay: GATE_MS / 2, duration: 100 });
}

export function rollBoulder({ scene, actors, effects }: Board, from: Square, to: Square): void {
  const boulder = actors.boulderAt(from).setPose('step', 0);
  boulder.square = to;
  scene.time.delayedCall(STEP_MS / 2, () => boulder.setPose('idle').setPose('step', 1));
  scene.time.delayedCall(STEP_MS * 1.5, () => boulder.setPose('idle'));
  headStart(scene.tweens.add({ targets: boulder, ...centerOf(to), duration: STEP_MS }));
  effects.play('dust', above(from, -5), { delay: STEP_MS / 2, duration: 240 });
}

/** It hangs for a moment, and dwindles into the dark. Earth is thrown up, and the pit is ground. */
export function fall(board: Board, actor: Actor, at: Square): void {
  const { scene, terrain, effects, camera } = board;
  const hang = FALL_MS / 3;
  const drop = { scale: 0.2, y: centerOf(at).y + 4, angle: 70, ease: 'Quad.easeIn' };
  scene.tweens.add({ targets: actor, ...drop, delay: hang, duration: FALL_MS - hang });
  scene.time.delayedCall(FALL_MS, () => {
    actor.setAlpha(0);
    terrain.clear(at);
    for (const across of [-4, 4]) effects.play('dust', { x: actor.x + across, y: actor.y - 4 }, { duration: 260 });
    effects.spray(['dust-2', 'dot-parchment'], centerOf(at), { count: 10, spread: 18, height: 12, duration: 340 });
    camera.shake(1.5, { duration: 160 });
  });
}

/** A monster cries out and claws at the air as it falls. */
export function monsterFalls(board: Board, actor: Actor, at: Square): void {
  board.effects.toss('alert', above(at, 14), above(at, 18), { height: 3, duration: FALL_MS * 0.7 });
  fall(board, actor.stand(at).setPose('snagged'), at);
}
