export interface Note {
  readonly wave: OscillatorType | 'noise';
  /** Hertz at the start and at the end. For noise, the middle of the band that is let through. */
  readonly pitch: readonly [number, number];
  /** Seconds. */
  readonly at: number;
  readonly length: number;
  readonly loudness: number;
}

export function note(wave: Note['wave'], from: number, to: number, at: number, length: number, loudness = 1): Note {
  return { wave, pitch: [from, to], at, length, loudness };
}

/** Semitones from the A above middle C, one after another. */
export function melody(
  wave: Note['wave'],
  semitones: readonly number[],
  at: number,
  gap: number,
  loudness = 1,
): Note[] {
  return semitones.map((semitone, index) => {
    const hertz = 440 * 2 ** (semitone / 12);
    return note(wave, hertz, hertz, at + index * gap, gap * (index === semitones.length - 1 ? 4 : 1.8), loudness);
  });
}

export function delayed(notes: readonly Note[], seconds: number): Note[] {
  return notes.map((each) => ({ ...each, at: each.at + seconds }));
}

/** As if heard under water: lower, slower and duller, with an echo. */
export function muffled(notes: readonly Note[]): Note[] {
  return notes.flatMap(({ wave, pitch: [from, to], at, length, loudness }) => {
    const [dull, drop] = wave === 'noise' ? [wave, 0.35] : (['sine', 0.75] as const);
    const heard = (delay: number, share: number): Note =>
      note(dull, from * drop, to * drop, at + delay, length * 2, loudness * share);
    return [heard(0, 0.8), heard(0.17, 0.3)];
  });
}
