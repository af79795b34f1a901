import type { Ending } from '../../engine/events.ts';
import type { GoalChar } from '../../engine/pieces.ts';
import type { Square } from '../../engine/squares.ts';
import type { State } from '../../engine/state.ts';
import type { Point } from '../../game/page.ts';
import type { Actor } from '../objects/actor.ts';
import type { Board } from '../objects/board.ts';
import { above } from '../objects/coordinates.ts';
import { isGreatGoal } from '../objects/great-goal.ts';
import { upAndBack } from './tweens.ts';

const CHEER_MS = 700;

function erupt({ effects, camera }: Board, crater: Point, delay: number): void {
  effects.flash('dot-gold', 0.7, { delay, duration: 350 });
  [0, -13, 13].forEach((across, index) => {
    const at = { x: crater.x + across, y: crater.y - (across ? 16 : 7) };
    effects.play('burst', at, { delay: delay + 90 * index, duration: 480 });
  });
  effects.spray(['ember', 'dot-gold', 'ember'], crater, { count: 40, spread: 72, height: 46, delay, duration: 900 });
  camera.shake(3, { delay, duration: 700 });
}

/** He seizes the Ring, dances with it on the crater's rim, and steps too far. */
function fallWithRing(board: Board, thief: Actor, doom: Square): number {
  const { scene, effects, hero } = board;
  const [rim, crater] = [17, above(doom, 17)];
  const [seized, slips, melted] = [400, 1120, 1500];
  hero.face(crater);
  effects.wash('dot-ink', { alpha: { from: 0, to: 0.6 }, duration: 220, hold: melted - 220 });
  effects.toss('ring', hero, above(doom, rim + 8), { height: 20, duration: seized });
  scene.tweens.add({ targets: thief.stand(doom).setPose('attack'), y: crater.y - 4, duration: seized / 2 });
  scene.time.delayedCall(seized, () => thief.setPose('cheer'));
  effects.play('glow', above(doom, rim + 12), { delay: seized, duration: slips - seized });
  const caper = (slips - seized) / 3;
  scene.tweens.add({ targets: thief, lift: upAndBack(5, caper), repeat: 2, delay: seized });
  [-1, 1, -1].forEach((side, index) => {
    scene.time.delayedCall(seized + index * caper, () => thief.face({ x: thief.x + side, y: 0 }));
  });
  effects.toss('alert', above(doom, rim + 22), above(doom, rim + 25), { height: 2, delay: slips, duration: 220 });
  const drop = { y: crater.y + 2, scale: 0, angle: 200, ease: 'Quad.easeIn' };
  scene.tweens.add({ targets: thief, ...drop, delay: slips, duration: melted - slips });
  erupt(board, crater, melted);
  scene.time.delayedCall(melted + 250, () => {
    scene.tweens.add({ targets: thief.stand(doom).setPose('fallen').setAlpha(0), alpha: 1, duration: CHEER_MS });
  });
  return melted + 250;
}

function destroyRing(board: Board, doom: Square): number {
  const { effects } = board;
  const [crater, aloft] = [above(doom, 17), above(doom, 32)];
  const [raised, dropped, melted] = [350, 630, 800];
  // The land goes dark, and the Ring is the one bright thing.
  effects.wash('dot-ink', { alpha: { from: 0, to: 0.55 }, duration: 220, hold: melted - 220 });
  effects.toss('ring', above(doom, 8), aloft, { height: 6, duration: raised });
  effects.play('glow', aloft, { delay: raised - 100, duration: 350 });
  effects.toss('ring', aloft, aloft, { height: 1, delay: raised, duration: dropped - raised });
  effects.play('sparkle', { x: aloft.x - 4, y: aloft.y - 4 }, { delay: raised, duration: dropped - raised });
  effects.tween('ring', aloft, { y: crater.y, ease: 'Quad.easeIn', delay: dropped, duration: melted - dropped });
  erupt(board, crater, melted);
  return melted + 250;
}

function drink({ effects, hero }: Board, fountain: Square): number {
  const spout = above(fountain, 14);
  const cup = { x: hero.x, y: hero.y - 3 };
  hero.face(spout);
  // A draught leaps to the hero, and then the fountain overflows.
  for (let drop = 0; drop < 6; drop++)
    effects.toss('drop', spout, cup, { height: 12, delay: 45 * drop, duration: 260 });
  effects.play('sparkle', cup, { delay: 350, duration: 300 });
  effects.flash('dot-sky', 0.45, { delay: 500, duration: 400 });
  effects.spray(['drop', 'dot-white', 'drop'], spout, { count: 44, spread: 52, height: 36, delay: 500, duration: 950 });
  return 750;
}

function goOnward({ effects }: Board, way: Square): number {
  effects.play('sparkle', above(way, 16), { duration: 400 });
  return 0;
}

/** Each goal's own animation. It returns how long the hero waits before cheering. */
const REACH_GOAL: Readonly<Record<GoalChar, (board: Board, at: Square) => number>> = {
  D: destroyRing,
  f: drink,
  '>': goOnward,
};

/** After the goal's own animation the hero jumps for joy. At a great goal the sun breaks out and flowers spread. */
export function animateWin(board: Board, state: State, { goal, at, by }: Extract<Ending, { status: 'won' }>): void {
  const { scene, hero } = board;
  board.showRing(state);
  const delay = by === undefined ? REACH_GOAL[goal](board, at) : fallWithRing(board, board.monster(by), at);
  scene.time.delayedCall(delay, () => {
    hero.setPose('cheer');
    scene.tweens.add({ targets: hero, lift: upAndBack(6, CHEER_MS / 2), repeat: isGreatGoal(goal) ? 1 : 0 });
    if (isGreatGoal(goal)) board.addVictory(state, at).spread(CHEER_MS);
  });
}
