// The animation of a turn's events, and of a refusal.
import { TILE } from '../art/frames.ts';
import type { GameEvent } from '../engine/events.ts';
import { type Square, sameSquare } from '../engine/squares.ts';
import type { State } from '../engine/state.ts';
import type { Point } from '../game/view.ts';
import type { Actor } from './actor.ts';
import { centerOf, DEPTH } from './atlas.ts';
import { DUST, type Effects, SMOKE, SPARKLE } from './effects.ts';
import { arc, mix, type Timeline } from './timeline.ts';
import type { World } from './world.ts';

const STEP_MS = 100;

export interface Crew {
  readonly world: World;
  readonly timeline: Timeline;
  readonly effects: Effects;
}

type HeroMoved = Extract<GameEvent, { type: 'hero-moved' }>;
type MonsterMoved = Extract<GameEvent, { type: 'monster-moved' }>;

function slide(actor: Actor, from: Point, to: Point, t: number): void {
  actor.at = { x: mix(from.x, to.x, t), y: mix(from.y, to.y, t) };
}

function hop(actor: Actor | undefined, from: Square, to: Square, t: number): void {
  if (!actor) return;
  actor.stand(from);
  actor.face(centerOf(to));
  slide(actor, centerOf(from), centerOf(to), t);
  if (t === 1) return;
  actor.lift = 3 * arc(t);
  actor.pose = 'step';
  // Left foot and right foot, square by square.
  actor.stride = (to.row + (to.row === from.row ? to.col : 0)) % 2;
}

/** Fades out in one place and in at another. */
function blink(actor: Actor | undefined, from: Square, to: Square, t: number): void {
  if (!actor) return;
  actor.stand(t < 0.4 ? from : to);
  actor.alpha = t < 0.4 ? 1 - t / 0.4 : (t - 0.4) / 0.6;
}

function moveHero({ world, timeline, effects }: Crew, at: number, event: HeroMoved, arrive: () => void): number {
  const { from, to } = event;
  switch (event.how) {
    case 'walked':
      return timeline.add(at, STEP_MS, (t) => hop(world.hero, from, to, t));
    case 'teleported':
    case 'cheated':
      effects.flipbook(at, 260, SPARKLE, centerOf(from));
      // A string of sparks leads the eye to the far end.
      for (const late of [0, 25, 50]) effects.throw(at + late, 200, 'sparkle-0', centerOf(from), centerOf(to), 14);
      effects.flipbook(at + 140, 300, SPARKLE, centerOf(to));
      return timeline.add(at, 340, (t) => {
        blink(world.hero, from, to, t);
        world.hero.lift = 6 * arc(t);
      });
    case 'passed': {
      const dark = timeline.add(at, 140, (t) => {
        world.hero.alpha = 1 - t;
        world.hero.lift = -3 * t;
      });
      timeline.cue(dark, arrive);
      if (from.area !== to.area) effects.veil(at, 280, 'dot-ink', (t) => Math.min(1, 1.2 * arc(t) ** 2), DEPTH.veil);
      return timeline.add(dark, 160, (t) => {
        world.hero.alpha = t;
        world.hero.lift = -3 * (1 - t);
      });
    }
  }
}

function moveMonster({ world, timeline, effects }: Crew, at: number, { how, monster, from, to }: MonsterMoved): number {
  if (how === 'walked') return timeline.add(at, 1.3 * STEP_MS, (t) => hop(world.monster(monster), from, to, t));
  effects.flipbook(at, 300, SMOKE, centerOf(from));
  effects.flipbook(at + 40, 300, SMOKE, centerOf(to));
  return timeline.add(at, 220, (t) => {
    blink(world.monster(monster), from, to, t);
    world.monster(monster)?.face(world.hero.at);
  });
}

/**
 * Lays a turn's events on the timeline, over a board that shows the state before it, and returns when the actors are
 * in place. `enter` puts a state of another area on stage.
 */
export function playTurn(
  crew: Crew,
  before: State,
  after: State,
  events: readonly GameEvent[],
  enter: (state: State) => void,
): number {
  const { world, timeline, effects } = crew;
  const clearSquare = (at: number): void => timeline.cue(at, () => world.showTerrain(after));
  let heroDone = 0;
  // The monsters set off together, while the hero's last move is still under way.
  let monstersStart = 0;
  let done = 0;
  for (const event of events) {
    switch (event.type) {
      case 'hero-moved':
        heroDone = moveHero(crew, heroDone, event, () => enter({ ...after, monsters: before.monsters }));
        monstersStart = heroDone - STEP_MS / 2;
        break;
      case 'monster-moved':
        done = Math.max(done, moveMonster(crew, monstersStart, event));
        break;
      case 'waited':
        heroDone = timeline.add(0, STEP_MS, (t) => {
          world.hero.lift = 1.5 * arc(t);
        });
        effects.throw(0, 260, 'mark-wait', above(after.hero, 12), above(after.hero, 17), 0);
        break;
      case 'crushed':
        clearSquare(STEP_MS / 2);
        effects.spray(STEP_MS / 2, 340, above(event.at, -3), {
          frames: ['leaf-0', 'leaf-1'],
          count: 8,
          spread: 22,
          rise: 8,
        });
        break;
      case 'picked-up': {
        clearSquare(STEP_MS / 2);
        const held = effects.throw(STEP_MS / 2, 220, 'key', centerOf(event.at), above(event.at, 16), 4);
        effects.flipbook(held - 100, 240, SPARKLE, above(event.at, 16));
        // Down to the line below the map, which says what is in the pack.
        const { scrollX, scrollY, width, height } = world.cameras.main;
        effects.throw(held, 320, 'key', above(event.at, 16), { x: scrollX + width / 2, y: scrollY + height }, 24);
        break;
      }
      case 'unlocked':
        clearSquare(0);
        effects.flipbook(0, 240, ['door-1', 'door-2', 'door-2'], centerOf(event.at));
        effects.spray(60, 300, centerOf(event.at), { frames: ['ember'], count: 6, spread: 16, rise: 8 });
        break;
      case 'fizzled':
        effects.flipbook(heroDone, 240, DUST, above(event.at, 4));
        break;
      case 'ended':
        // GameOver plays it, once everyone is in place.
        break;
      default:
        event satisfies never;
    }
  }
  return Math.max(done, heroDone);
}

export function above(square: Square, pixels: number): Point {
  const { x, y } = centerOf(square);
  return { x, y: y - pixels };
}

/** The hero leans toward a square that turned them away, and comes back. */
export function playBump({ world, timeline, effects }: Crew, hero: Square, at: Square): void {
  if (sameSquare(hero, at)) return;
  const from = centerOf(hero);
  const lean = (pixels: number): Point => ({
    x: from.x + pixels * Math.sign(at.col - hero.col),
    y: from.y + pixels * Math.sign(at.row - hero.row),
  });
  world.hero.face(lean(1));
  timeline.add(0, 1.2 * STEP_MS, (t) => slide(world.hero, from, lean(3), arc(t)));
  effects.flipbook(40, 160, DUST, lean(TILE / 2));
}
