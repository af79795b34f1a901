// Every sound in the game, as a few notes for the synthesiser.
import type { Ending, GameEvent } from '../engine/events.ts';
import type { GoalChar, MonsterKind } from '../engine/pieces.ts';

export interface Note {
  readonly wave: OscillatorType | 'noise';
  /** Hertz at the start and at the end. For noise, the middle of the band that is let through. */
  readonly pitch: readonly [number, number];
  /** Seconds. */
  readonly at: number;
  readonly length: number;
  readonly loudness: number;
}

function note(wave: Note['wave'], from: number, to: number, at: number, length: number, loudness = 1): Note {
  return { wave, pitch: [from, to], at, length, loudness };
}

/** Semitones from the A above middle C, one after another. */
function melody(wave: Note['wave'], semitones: readonly number[], at: number, gap: number, loudness = 1): Note[] {
  return semitones.map((semitone, index) => {
    const hertz = 440 * 2 ** (semitone / 12);
    return note(wave, hertz, hertz, at + index * gap, gap * (index === semitones.length - 1 ? 4 : 1.8), loudness);
  });
}

export const BUMP = [note('sine', 130, 60, 0, 0.1, 1.4), note('noise', 300, 200, 0, 0.05, 0.6)];
export const REWIND = [note('triangle', 330, 520, 0, 0.06, 0.5)];

const MONSTER_APPEARS = [note('noise', 1400, 300, 0.05, 0.24, 0.35)];

// The attacks are timed to the animations in scenes/motion/losses.ts.
const MONSTER_SOUNDS: Readonly<Record<MonsterKind, { move: Note[]; attack: Note[] }>> = {
  orc: {
    move: [note('square', 70, 50, 0.08, 0.05, 0.15)],
    attack: [
      note('sawtooth', 90, 150, 0.3, 0.35, 0.2),
      note('noise', 4000, 1500, 0.7, 0.12),
      note('sine', 160, 50, 0.84, 0.15, 1.6),
    ],
  },
  nazgul: {
    move: MONSTER_APPEARS,
    attack: [
      note('sawtooth', 900, 1700, 0.3, 0.45, 0.2),
      note('sawtooth', 950, 1620, 0.3, 0.45, 0.2),
      note('noise', 6000, 900, 0.78, 0.25),
    ],
  },
  warg: {
    move: [note('noise', 600, 400, 0.08, 0.05, 0.4)],
    attack: [note('sawtooth', 75, 55, 0.2, 0.35, 0.6), note('noise', 1200, 400, 0.6, 0.09, 1.6)],
  },
};

const VICTORY_TUNES: Readonly<Record<GoalChar, Note[]>> = {
  D: [
    note('sine', 1760, 1780, 0.3, 0.5, 0.4),
    note('noise', 400, 50, 0.9, 1.1, 2.5),
    ...melody('triangle', [-7, -3, 0, 5, 9, 12], 1.2, 0.12),
  ],
  f: [
    ...melody('sine', [22, 19, 24], 0.3, 0.07, 0.4),
    note('noise', 2500, 5000, 0.6, 0.9, 0.4),
    ...melody('sine', [3, 7, 10, 15, 19, 22, 27], 0.65, 0.1),
  ],
  '>': melody('triangle', [-2, 3, 7, 10], 0.1, 0.1),
};

function endingTune(ending: Ending): Note[] {
  switch (ending.status) {
    case 'won':
      return VICTORY_TUNES[ending.goal];
    case 'lost':
      return [
        ...ending.caughtBy.flatMap((kind) => MONSTER_SOUNDS[kind].attack),
        ...melody('triangle', [-5, -9, -10, -17], 1, 0.18),
      ];
    case 'quit':
      return melody('triangle', [-2, -9], 0, 0.16, 0.8);
  }
}

function heroMoveSound({ how, to }: Extract<GameEvent, { type: 'hero-moved' }>): Note[] {
  switch (how) {
    case 'walked':
      // Left foot and right foot.
      return [note('triangle', (to.row + to.col) % 2 ? 190 : 165, 90, 0, 0.05, 0.8)];
    case 'passed':
      return melody('triangle', [-9, -12, -16, -21], 0.1, 0.06, 0.9);
    case 'teleported':
    case 'cheated':
      return [note('sine', 300, 1800, 0.1, 0.18, 0.7), note('sine', 1800, 600, 0.26, 0.18, 0.7)];
  }
}

export function soundOf(event: GameEvent): Note[] {
  switch (event.type) {
    case 'hero-moved':
      return heroMoveSound(event);
    case 'monster-moved':
      return event.how === 'cheated' ? MONSTER_APPEARS : MONSTER_SOUNDS[event.kind].move;
    case 'waited':
      return [note('sine', 520, 500, 0, 0.05, 0.35)];
    case 'crushed':
      return [note('noise', 3200, 1400, 0.03, 0.09), note('noise', 2200, 900, 0.1, 0.1, 0.7)];
    case 'picked-up':
      return melody('square', [14, 19, 26], 0.05, 0.06, 0.25);
    case 'unlocked':
      return [note('square', 900, 700, 0, 0.03, 0.3), note('sawtooth', 110, 190, 0.07, 0.25, 0.25)];
    case 'fizzled':
      return [note('sawtooth', 500, 70, 0.1, 0.25, 0.25)];
    case 'ended':
      return endingTune(event.ending);
  }
}
