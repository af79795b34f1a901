// The music of The Long Road's ending, timed to its pictures in src/art/story. Loaded on demand.
import { delayed, melody, type Note, note } from './notes.ts';

const RUMBLE = [0, 0.5, 1, 1.4, 1.8].map((at) => note('noise', 70, 110, at, 1, 1 + at));
const BLAST = [note('noise', 900, 40, 0, 3.2, 3), note('sine', 110, 28, 0, 2.4, 2)];
const TOWER_FALLS = [0, 0.5, 0.9, 1.2, 1.4].map((at) => note('noise', 380, 60, at, 1.3, 1.2 + at));

/** One tune serves the last three parts. These are its two lines, and the bass under them. */
const QUESTION = [-2, 0, 3, 7, 5, 3, 0, 5];
const ANSWER = [7, 10, 12, 10, 7, 3, 5, 3];
const BASS = [-21, -24, -19, -14, -21, -16, -14, -21];

function tune(wave: Note['wave'], at: number, beat: number): Note[] {
  return [
    ...melody(wave, QUESTION, at, beat, 0.6),
    ...melody(wave, ANSWER, at + 10 * beat, beat, 0.6),
    ...melody('sine', BASS.slice(0, 4), at + beat, 2 * beat, 0.7),
    ...melody('sine', BASS.slice(4), at + 11 * beat, 2 * beat, 0.7),
  ];
}

/** The collapse, the dawn, the road home and the credits. */
export const ENDING_TUNES: readonly (readonly Note[])[] = [
  [...RUMBLE, ...delayed(BLAST, 2.2), ...delayed(TOWER_FALLS, 6)],
  tune('sine', 2, 0.55),
  [1, 9, 17].flatMap((at) => tune('triangle', at, 0.4)),
  [...tune('triangle', 0.5, 0.3), ...melody('sine', [3, 7, 10, 15, 19], 6.6, 0.14, 0.5)],
];
