// The animations of the hero and the monsters going from square to square.
import { TILE } from '../../art/frames.ts';
import type { MonsterKind } from '../../engine/pieces.ts';
import { type Square, sameSquare } from '../../engine/squares.ts';
import type { Point } from '../../game/page.ts';
import type { Actor } from '../objects/actor.ts';
import type { Board } from '../objects/board.ts';
import { above, centerOf } from '../objects/coordinates.ts';
import { isNearView, SPRITE_REACH } from '../objects/in-view.ts';
import { HERO_MOVE_MS, type HeroMoved, MONSTER_MOVE_MS, type MonsterMoved, STEP_MS } from './schedule.ts';
import { headStart, upAndBack } from './tweens.ts';

/** In pixels. Gollum keeps to the ground, and scuttles. */
const HOP_HEIGHTS: Readonly<Record<MonsterKind, number>> = { nazgul: 3, orc: 3, warg: 3, rider: 4, gollum: 0 };

const SCUFF = { count: 5, spread: 8, height: 3, duration: 200 };

function hop(actor: Actor, from: Square, to: Square, duration: number, height = 3): void {
  const { x, y } = centerOf(to);
  // Left foot and right foot, square by square.
  const foot = (to.row + (to.row === from.row ? to.col : 0)) % 2;
  actor.stand(from).face({ x, y }).setPose('step', foot);
  const onComplete = (): unknown => actor.pose === 'step' && actor.setPose('idle');
  headStart(actor.scene.tweens.add({ targets: actor, x, y, duration, lift: upAndBack(height, duration), onComplete }));
}

/** Fades out where the actor stands, and in on another square. */
function blink(actor: Actor, to: Square, duration: number, lift: number, onArrive?: () => void): void {
  const { x, y } = centerOf(to);
  actor.scene.tweens.add({ targets: actor, lift: upAndBack(lift, duration) });
  actor.scene.tweens.add({
    targets: actor,
    alpha: 0,
    duration: duration / 2,
    yoyo: true,
    onYoyo: () => {
      actor.setPosition(x, y);
      onArrive?.();
    },
  });
}

export function moveHero({ hero, effects }: Board, { how, from, to }: HeroMoved): void {
  const duration = HERO_MOVE_MS[how];
  switch (how) {
    case 'walked':
      hop(hero, from, to, duration);
      return;
    case 'passed':
      blink(hero.stand(from), to, duration, -3);
      return;
    case 'teleported':
    case 'cheated':
      blink(hero.stand(from), to, duration, 6);
      effects.play('sparkle', centerOf(from), { duration: 260 });
      // A string of sparks leads the eye to the far end.
      for (const delay of [0, 25, 50]) {
        effects.toss('sparkle-0', centerOf(from), centerOf(to), { height: 14, duration: 200, delay });
      }
      effects.play('sparkle', centerOf(to), { duration: 300, delay: 140 });
      return;
  }
  how satisfies never;
}

export function moveMonster(board: Board, { how, monster, kind, from, to }: MonsterMoved): void {
  const actor = board.monster(monster);
  // The camera may still be following the hero's step.
  if (![from, to].some((square) => isNearView(board.scene.cameras.main, centerOf(square), SPRITE_REACH + TILE))) {
    actor.face(centerOf(to)).stand(to);
    return;
  }
  const duration = MONSTER_MOVE_MS[how];
  switch (how) {
    case 'walked':
      hop(actor, from, to, duration, HOP_HEIGHTS[kind]);
      if (HOP_HEIGHTS[kind] === 0) board.effects.spray(['dot-parchment'], above(from, -5), SCUFF);
      return;
    case 'blinked':
    case 'cheated':
      blink(actor.stand(from), to, duration, 0, () => actor.face(board.hero));
      board.effects.play('smoke', centerOf(from), { duration: 300 });
      board.effects.play('smoke', centerOf(to), { duration: 300, delay: 40 });
      return;
  }
  how satisfies never;
}

export function wait({ scene, hero, effects }: Board, at: Square): void {
  scene.tweens.add({ targets: hero, lift: upAndBack(1.5, STEP_MS) });
  effects.toss('mark-wait', above(at, 12), above(at, 17), { height: 0, duration: 260 });
}

/** The hero leans toward a square that turned them away, and comes back. */
export function bump({ scene, hero, effects }: Board, from: Square, toward: Square): void {
  if (sameSquare(from, toward)) return;
  const lean = (pixels: number): Point => ({
    x: hero.x + pixels * Math.sign(toward.col - from.col),
    y: hero.y + pixels * Math.sign(toward.row - from.row),
  });
  const { x, y } = lean(3);
  hero.face({ x, y });
  effects.play('dust', lean(TILE / 2), { duration: 160, delay: 40 });
  headStart(scene.tweens.add({ targets: hero, x: upAndBack(x, 120), y: upAndBack(y, 120) }));
}
