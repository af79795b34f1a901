import type { MonsterKind } from '../../engine/pieces.ts';
import type { Square } from '../../engine/squares.ts';
import type { Monster, State } from '../../engine/state.ts';
import type { Point } from '../../game/page.ts';
import type { Actor } from '../objects/actor.ts';
import type { Board } from '../objects/board.ts';
import { above, between, centerOf } from '../objects/coordinates.ts';
import type { Timing } from '../objects/effects.ts';
import { upAndBack } from './tweens.ts';

/** One monster's attack. It returns when the blow lands. */
type Attack = (board: Board, actor: Actor, from: Square, target: Point) => number;

function lunge(actor: Actor, from: Square, target: Point, { delay, duration }: Timing): void {
  const { x, y } = between(centerOf(from), target, 0.55);
  actor.scene.tweens.add({ targets: actor, x: upAndBack(x, duration), y: upAndBack(y, duration), delay });
}

const shootArrow: Attack = ({ effects }, _orc, from, target) => {
  const start = centerOf(from);
  const along = (share: number): Point => between(above(from, 1), { x: target.x, y: target.y - 1 }, share);
  const rotation = { start: Math.atan2(target.y - start.y, target.x - start.x), to: '+=0' };
  // Drawn back, and then loosed.
  effects.tween('arrow', along(0.25), { ...along(0), rotation, delay: 300, duration: 265 });
  effects.tween('arrow', along(0), { ...along(1), rotation, delay: 565, duration: 115 });
  return 680;
};

const swoop: Attack = ({ scene, effects }, nazgul, from, target) => {
  effects.wash('dot-ink', { alpha: { from: 0, to: 0.7 }, duration: 500, yoyo: true, ease: 'Quad.easeOut' });
  const smoke = { count: 8, spread: 20, height: 4, delay: 150, duration: 450 };
  effects.spray(['smoke-3', 'dot-violet'], above(from, -4), smoke);
  scene.tweens.add({ targets: nazgul, lift: 7, delay: 150, duration: 280, yoyo: true });
  lunge(nazgul, from, target, { delay: 450, duration: 260 });
  effects.play('slash', target, { delay: 520, duration: 260 });
  return 600;
};

const pounce: Attack = ({ scene, effects }, biter, from, target) => {
  scene.tweens.add({ targets: biter, lift: upAndBack(6, 280), delay: 320 });
  lunge(biter, from, target, { delay: 320, duration: 280 });
  effects.play('bite', target, { delay: 400, duration: 240 });
  return 480;
};

const rideDown: Attack = ({ scene, effects }, rider, from, target) => {
  scene.tweens.add({ targets: rider, lift: upAndBack(5, 300), delay: 180 });
  effects.spray(['ember', 'dust-1'], above(from, -6), { count: 8, spread: 16, height: 5, delay: 420, duration: 320 });
  lunge(rider, from, target, { delay: 460, duration: 240 });
  effects.play('slash', target, { delay: 520, duration: 260 });
  return 580;
};

const ATTACKS: Readonly<Record<MonsterKind, Attack>> = {
  orc: shootArrow,
  nazgul: swoop,
  warg: pounce,
  rider: rideDown,
  gollum: pounce,
};

/** Every captor attacks, and the hero falls at the last blow. */
export function animateLoss(board: Board, state: State, captors: readonly number[]): void {
  const { scene, hero, effects, camera } = board;
  const target = centerOf(state.hero);
  board.showRing(state);
  const blows = captors.map((index) => {
    const [monster, actor] = [state.monsters[index] as Monster, board.monster(index)];
    actor.stand(monster).face(target);
    hero.face(actor);
    effects.toss('alert', above(monster, 14), above(monster, 18), { height: 3, duration: 320 });
    scene.time.delayedCall(200, () => actor.setPose('attack'));
    return ATTACKS[monster.kind](board, actor, monster, target);
  });
  scene.time.delayedCall(Math.max(...blows), () => {
    effects.flash('dot-blood', 0.45, { duration: 300 });
    effects.spray(['sparkle-0'], above(state.hero, 4), { count: 6, spread: 16, height: 8, duration: 360 });
    camera.shake(2, { duration: 250 });
    hero.setPose('fallen');
    scene.tweens.add({ targets: hero, lift: upAndBack(4, 220) });
    effects.play('dust', above(state.hero, -4), { delay: 200, duration: 260 });
  });
}
