// When each event of a turn starts. All times are in milliseconds.
import type { GameEvent } from '../../engine/events.ts';

export type HeroMoved = Extract<GameEvent, { type: 'hero-moved' }>;
export type MonsterMoved = Extract<GameEvent, { type: 'monster-moved' }>;

export const STEP_MS = 100;
export const PASSAGE_FADE_MS = 150;
export const GATE_MS = 200;
export const FALL_MS = 330;
/** The Ring is held up, and then its light spreads. */
export const RING_RAISED_MS = 180;
export const RING_ON_MS = 560;
export const RING_OFF_MS = 300;

export const HERO_MOVE_MS: Readonly<Record<HeroMoved['how'], number>> = {
  walked: STEP_MS,
  teleported: 340,
  cheated: 340,
  passed: 2 * PASSAGE_FADE_MS,
};

export const MONSTER_MOVE_MS: Readonly<Record<MonsterMoved['how'], number>> = {
  walked: 130,
  blinked: 220,
  cheated: 220,
};

export interface Schedule {
  readonly cues: readonly { readonly event: GameEvent; readonly delay: number }[];
  readonly heroArrives: number;
  /** When the hero and all the monsters stand on their new squares, and the gates are still. */
  readonly actorsArrive: number;
}

/**
 * The hero's moves follow one another. The monsters set off together, just before the hero's last move ends. A gate
 * or a fall waits for the moves before it and holds up those after it, since they may depend on it.
 */
export function scheduleTurn(events: readonly GameEvent[]): Schedule {
  let heroArrives = 0;
  let monstersStart = 0;
  let monstersArrive = 0;
  const hold = (duration: number): number => {
    const start = Math.max(heroArrives, monstersArrive, monstersStart);
    monstersStart = start + duration;
    return start;
  };
  const delayOf = (event: GameEvent): number => {
    switch (event.type) {
      case 'hero-moved': {
        const start = heroArrives;
        heroArrives += HERO_MOVE_MS[event.how];
        monstersStart = heroArrives - STEP_MS / 2;
        return start;
      }
      case 'waited':
        heroArrives = STEP_MS;
        return 0;
      case 'monster-moved':
        monstersArrive = Math.max(monstersArrive, monstersStart + MONSTER_MOVE_MS[event.how]);
        return monstersStart;
      case 'unlocked':
        return heroArrives - STEP_MS;
      case 'crushed':
      case 'picked-up':
        return heroArrives - STEP_MS / 2;
      case 'fizzled':
        return heroArrives;
      case 'boulder-pushed':
        return 0;
      case 'boulder-fell':
      case 'monster-fell':
        return hold(FALL_MS);
      case 'gates-moved':
        return hold(GATE_MS);
      case 'ring-put-on':
        return hold(RING_ON_MS);
      case 'ring-wore-off':
        return hold(RING_OFF_MS);
      case 'ended':
        return hold(0);
    }
  };
  const cues = events.map((event) => ({ event, delay: delayOf(event) }));
  return { cues, heroArrives, actorsArrive: hold(0) };
}
