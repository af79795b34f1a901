// Every sound in the game, as a few notes for the synthesiser.
import type { Ending, GameEvent } from '../engine/events.ts';
import type { MonsterKind } from '../engine/pieces.ts';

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

// Timed to the blows in scenes/endings.ts.
const ATTACKS: Readonly<Record<MonsterKind, Note[]>> = {
  orc: [
    note('sawtooth', 90, 150, 0.3, 0.35, 0.2),
    note('noise', 4000, 1500, 0.7, 0.12),
    note('sine', 160, 50, 0.84, 0.15, 1.6),
  ],
  nazgul: [
    note('sawtooth', 900, 1700, 0.3, 0.45, 0.2),
    note('sawtooth', 950, 1620, 0.3, 0.45, 0.2),
    note('noise', 6000, 900, 0.78, 0.25),
  ],
  warg: [note('sawtooth', 75, 55, 0.2, 0.35, 0.6), note('noise', 1200, 400, 0.6, 0.09, 1.6)],
};

function endingTune(ending: Ending): Note[] {
  if (ending.status === 'quit') return melody('triangle', [-2, -9], 0, 0.16, 0.8);
  if (ending.status === 'lost') {
    return [...ending.caughtBy.flatMap((kind) => ATTACKS[kind]), ...melody('triangle', [-5, -9, -10, -17], 1, 0.18)];
  }
  if (ending.goal === 'D') {
    return [
      note('sine', 1760, 1780, 0.3, 0.5, 0.4),
      note('noise', 400, 50, 0.9, 1.1, 2.5),
      ...melody('triangle', [-7, -3, 0, 5, 9, 12], 1.2, 0.12),
    ];
  }
  if (ending.goal === 'f')
    return [
      ...melody('sine', [22, 19, 24], 0.3, 0.07, 0.4),
      note('noise', 2500, 5000, 0.6, 0.9, 0.4),
      ...melody('sine', [3, 7, 10, 15, 19, 22, 27], 0.65, 0.1),
    ];
  return melody('triangle', [-2, 3, 7, 10], 0.1, 0.1);
}

export function soundOf(event: GameEvent): Note[] {
  switch (event.type) {
    case 'hero-moved':
      if (event.how === 'passed') return melody('triangle', [-9, -12, -16, -21], 0.1, 0.06, 0.9);
      if (event.how !== 'walked')
        return [note('sine', 300, 1800, 0.1, 0.18, 0.7), note('sine', 1800, 600, 0.26, 0.18, 0.7)];
      // Left foot and right foot.
      return [note('triangle', (event.to.row + event.to.col) % 2 ? 190 : 165, 90, 0, 0.05, 0.8)];
    case 'monster-moved':
      if (event.how !== 'walked') return [note('noise', 1400, 300, 0.05, 0.24, 0.35)];
      return [
        event.kind === 'orc' ? note('square', 70, 50, 0.08, 0.05, 0.15) : note('noise', 600, 400, 0.08, 0.05, 0.4),
      ];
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
