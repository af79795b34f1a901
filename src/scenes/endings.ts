// The short scene of each ending. All of them can be dropped at any moment: GameOver shows the result regardless.
import type { Ending } from '../engine/events.ts';
import type { MonsterKind } from '../engine/pieces.ts';
import type { Square } from '../engine/squares.ts';
import type { State } from '../engine/state.ts';
import type { Actor } from './actor.ts';
import { centerOf, centerOn } from './atlas.ts';
import { DUST, SPARKLE } from './effects.ts';
import { arc, mix } from './timeline.ts';
import { bloomsRound, TRIUMPH_DEPTH } from './triumph.ts';
import { above, type Crew } from './turn.ts';

const JOY_MS = 700;
const BURST = ['burst-0', 'burst-1', 'burst-2', 'burst-3'] as const;

function tremor({ world, timeline }: Crew, at: number, ms: number, pixels: number): void {
  timeline.add(at, ms, (t) => {
    const size = pixels * (1 - t);
    world.shake = { x: Math.round(size * Math.sin(t * ms * 0.09)), y: Math.round(size * Math.cos(t * ms * 0.13)) };
  });
}

/** The hero jumps for joy, the sun breaks out and flowers spread, until GameOver takes them over. */
function rejoice({ world, timeline, effects }: Crew, at: number, state: State, goal: Square): void {
  timeline.add(at, JOY_MS, (t) => {
    world.hero.pose = 'cheer';
    world.hero.lift = 6 * arc((t * 2) % 1);
  });
  effects.during(at, JOY_MS, 'rays', (rays, t) => {
    centerOn(rays.setDepth(TRIUMPH_DEPTH).setAlpha(Math.min(1, 3 * t)), centerOf(goal));
  });
  for (const { square, frame, far } of bloomsRound(state, goal)) {
    const late = Math.round(0.7 * far * JOY_MS);
    effects.during(at + late, JOY_MS - late, frame, (bloom) => {
      centerOn(bloom.setDepth(TRIUMPH_DEPTH), centerOf(square));
    });
  }
}

/** Each way to win plays its scene, and returns when the rejoicing may start. */
function destroyRing(crew: Crew, at: number, doom: Square): number {
  const { effects } = crew;
  const [crater, aloft] = [above(doom, 17), above(doom, 32)];
  // The land goes dark, and the Ring is the one bright thing.
  effects.veil(at, 800, 'dot-ink', (t) => Math.min(0.55, 2 * t));
  const raised = effects.throw(at, 350, 'ring', above(doom, 8), aloft, 6);
  effects.flipbook(raised - 100, 350, ['glow-torch'], aloft);
  const held = effects.throw(raised, 280, 'ring', aloft, aloft, 1);
  effects.flipbook(raised, 280, SPARKLE, { x: aloft.x - 4, y: aloft.y - 4 });
  const melted = effects.during(held, 170, 'ring', (ring, t) => {
    centerOn(ring, { x: crater.x, y: mix(aloft.y, crater.y, t * t) });
  });
  effects.veil(melted, 350, 'dot-gold', (t) => 0.7 * (1 - t) ** 2);
  for (const [index, x] of [0, -13, 13].entries()) {
    effects.flipbook(melted + 90 * index, 480, BURST, { x: crater.x + x, y: crater.y - (x ? 16 : 7) });
  }
  effects.spray(melted, 900, crater, { frames: ['ember', 'dot-gold', 'ember'], count: 40, spread: 72, rise: 46 });
  tremor(crew, melted, 700, 3);
  return melted + 250;
}

function drink({ effects, world, timeline }: Crew, at: number, fountain: Square): number {
  const spout = above(fountain, 14);
  const cup = { x: world.hero.at.x, y: world.hero.at.y - 3 };
  timeline.cue(at, () => world.hero.face(spout));
  // A draught leaps to the hero, and then the fountain overflows.
  for (let drop = 0; drop < 6; drop++) effects.throw(at + 45 * drop, 260, 'drop', spout, cup, 12);
  effects.flipbook(at + 350, 300, SPARKLE, cup);
  effects.veil(at + 500, 400, 'dot-sky', (t) => 0.45 * (1 - t) ** 2);
  effects.spray(at + 500, 950, spout, { frames: ['drop', 'dot-white', 'drop'], count: 44, spread: 52, rise: 36 });
  return at + 750;
}

function goOnward({ effects }: Crew, at: number, way: Square): number {
  effects.flipbook(at, 400, SPARKLE, above(way, 16));
  effects.spray(at, 650, above(way, 8), { frames: ['ember', 'sparkle-0'], count: 20, spread: 38, rise: 24 });
  return at;
}

/** Plays one monster's attack, and returns when it lands. */
function attack(
  { world, timeline, effects }: Crew,
  at: number,
  kind: MonsterKind,
  actor: Actor,
  from: Square,
  hero: Square,
): number {
  const [start, target] = [centerOf(from), centerOf(hero)];
  const lunge = (t: number, lift: number): void => {
    actor.at = { x: mix(start.x, target.x, 0.55 * arc(t)), y: mix(start.y, target.y, 0.55 * arc(t)) };
    actor.lift = lift;
  };
  effects.throw(at, 320, 'alert', above(from, 14), above(from, 18), 3);
  timeline.cue(at, () => {
    actor.face(target);
    world.hero.face(start);
  });
  timeline.cue(at + 200, () => {
    actor.pose = 'attack';
  });
  switch (kind) {
    case 'orc':
      return effects.during(at + 300, 380, 'arrow', (arrow, t) => {
        // Drawn back, held, and loosed.
        const along = t < 0.7 ? 0.25 - 0.35 * t : (t - 0.7) / 0.3;
        arrow.setOrigin(0.5).setRotation(Math.atan2(target.y - start.y, target.x - start.x));
        centerOn(arrow, { x: mix(start.x, target.x, along), y: mix(start.y, target.y, along) - 1 });
      });
    case 'nazgul':
      effects.veil(at, 1000, 'dot-ink', (t) => 0.7 * arc(t));
      effects.spray(at + 150, 450, above(from, -4), {
        frames: ['smoke-3', 'dot-violet'],
        count: 8,
        spread: 20,
        rise: 4,
      });
      timeline.add(at + 150, 300, (t) => lunge(0, 7 * t));
      timeline.add(at + 450, 260, (t) => lunge(t, 7 * (1 - t)));
      effects.flipbook(at + 520, 260, ['slash-0', 'slash-1', 'slash-2'], target);
      return at + 600;
    case 'warg':
      timeline.add(at + 320, 280, (t) => lunge(t, 6 * arc(t)));
      effects.flipbook(at + 400, 240, ['bite-0', 'bite-1'], target);
      return at + 480;
  }
}

function fall(crew: Crew, at: number, state: State, captors: readonly number[]): void {
  const { world, timeline, effects } = crew;
  const blows = captors.map((index) => {
    const [monster, actor] = [state.monsters[index], world.monster(index)];
    return monster && actor ? attack(crew, at, monster.kind, actor, monster, state.hero) : at;
  });
  const struck = Math.max(...blows);
  effects.veil(struck, 300, 'dot-blood', (t) => 0.45 * (1 - t) ** 2);
  effects.spray(struck, 360, above(state.hero, 4), { frames: ['sparkle-0'], count: 6, spread: 16, rise: 8 });
  tremor(crew, struck, 250, 2);
  timeline.add(struck, 220, (t) => {
    world.hero.pose = 'fallen';
    world.hero.lift = 4 * arc(t);
  });
  effects.flipbook(struck + 200, 260, DUST, above(state.hero, -4));
}

export function playEnding(crew: Crew, at: number, state: State, ending: Ending): void {
  switch (ending.status) {
    case 'won': {
      const scene = ending.goal === 'D' ? destroyRing : ending.goal === 'f' ? drink : goOnward;
      rejoice(crew, scene(crew, at, ending.at), state, ending.at);
      break;
    }
    case 'lost':
      fall(crew, at, state, ending.captors);
      break;
    case 'quit':
      crew.effects.flipbook(at, 260, DUST, above(state.hero, -4));
      crew.effects.veil(at, 300, 'dot-ink', (t) => 0.35 * t);
      break;
  }
}
