// When each event of a turn starts. All times are in milliseconds.
import type { GameEvent } from '../../engine/events.ts';

export type HeroMoved = Extract<GameEvent, { type: 'hero-moved' }>;
export type MonsterMoved = Extract<GameEvent, { type: 'monster-moved' }>;

export const STEP_MS = 100;
export const PASSAGE_FADE_MS = 150;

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
  /** When the hero and all the monsters stand on their new squares. */
  readonly actorsArrive: number;
}

/** The hero's moves follow one another. The monsters set off together, just before the hero's last move ends. */
export function scheduleTurn(events: readonly GameEvent[]): Schedule {
  let heroArrives = 0;
  let monstersStart = 0;
  let monstersArrive = 0;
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
      case 'ended':
        return Math.max(heroArrives, monstersArrive);
    }
  };
  const cues = events.map((event) => ({ event, delay: delayOf(event) }));
  return { cues, actorsArrive: Math.max(heroArrives, monstersArrive) };
}
