// The short scene of each ending. All of them can be dropped at any moment: GameOver shows the result regardless.
import type { Ending } from '../engine/events.ts';
import type { MonsterKind } from '../engine/pieces.ts';
import type { Square } from '../engine/squares.ts';
import type { State } from '../engine/state.ts';
import type { Actor } from './actor.ts';
import { centerOf, centerOn } from './atlas.ts';
import { DUST, SMOKE, SPARKLE } from './effects.ts';
import { arc, mix } from './timeline.ts';
import { above, type Crew } from './turn.ts';

function tremor({ world, timeline }: Crew, at: number, ms: number, pixels: number): void {
  timeline.add(at, ms, (t) => {
    const size = pixels * (1 - t);
    world.shake = { x: Math.round(size * Math.sin(t * ms * 0.09)), y: Math.round(size * Math.cos(t * ms * 0.13)) };
  });
}

function cheer({ world, timeline }: Crew, at: number): void {
  timeline.add(at, 600, (t) => {
    world.hero.pose = 'cheer';
    world.hero.lift = 5 * arc((t * 2) % 1);
  });
}

function destroyRing(crew: Crew, at: number, doom: Square): void {
  const { effects } = crew;
  const crater = above(doom, 18);
  const raised = effects.throw(at, 350, 'ring', above(doom, 2), above(doom, 34), 0);
  const held = effects.throw(raised, 250, 'ring', above(doom, 34), above(doom, 34), 1);
  effects.flipbook(raised - 50, 300, SPARKLE, above(doom, 34));
  const melted = effects.throw(held, 200, 'ring', above(doom, 34), crater, 0);
  effects.veil(melted, 450, 'dot-gold', (t) => 0.55 * (1 - t));
  effects.flipbook(melted, 600, ['burst-0', 'burst-1', 'burst-2', 'burst-3'], above(doom, 24));
  effects.spray(melted, 900, crater, { frames: ['ember', 'dot-gold', 'ember'], count: 36, spread: 56, rise: 46 });
  tremor(crew, melted, 700, 3);
  cheer(crew, melted + 250);
}

function drink(crew: Crew, at: number, fountain: Square): void {
  const { effects, world } = crew;
  const spout = above(fountain, 8);
  crew.timeline.cue(at, () => world.hero.face(spout));
  effects.spray(at, 1200, spout, { frames: ['drop', 'dot-white', 'drop', 'dot-sky'], count: 44, spread: 34, rise: 34 });
  effects.veil(at + 200, 800, 'dot-sky', (t) => 0.3 * arc(t));
  for (const [index, x] of [-18, 14, -6, 22, 0].entries()) {
    effects.flipbook(at + 150 * index, 400, SPARKLE, { x: spout.x + x, y: spout.y - 6 - ((index * 9) % 20) });
  }
  cheer(crew, at + 500);
}

function goOnward(crew: Crew, at: number, way: Square): void {
  crew.effects.flipbook(at, 400, SPARKLE, above(way, 14));
  crew.effects.spray(at, 700, above(way, 6), { frames: ['dot-gold', 'dot-white'], count: 20, spread: 26, rise: 22 });
  cheer(crew, at);
}

/** Plays one monster's attack, and returns when it lands. */
function attack(
  { timeline, effects }: Crew,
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
  timeline.cue(at, () => actor.face(target));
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
      effects.veil(at, 1000, 'dot-ink', (t) => 0.5 * arc(t));
      effects.flipbook(at + 150, 350, SMOKE, start);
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
  effects.veil(struck, 300, 'dot-blood', (t) => 0.3 * (1 - t));
  tremor(crew, struck, 250, 2);
  timeline.add(struck, 220, (t) => {
    world.hero.pose = 'fallen';
    world.hero.lift = 4 * arc(t);
  });
  effects.flipbook(struck + 200, 260, DUST, above(state.hero, -4));
}

export function playEnding(crew: Crew, at: number, state: State, ending: Ending): void {
  switch (ending.status) {
    case 'won':
      (ending.goal === 'D' ? destroyRing : ending.goal === 'f' ? drink : goOnward)(crew, at, ending.at);
      break;
    case 'lost':
      fall(crew, at, state, ending.captors);
      break;
    case 'quit':
      crew.effects.flipbook(at, 260, DUST, above(state.hero, -4));
      crew.effects.veil(at, 300, 'dot-ink', (t) => 0.35 * t);
      break;
  }
}
