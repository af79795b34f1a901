interface Clip {
  readonly at: number;
  readonly ms: number;
  readonly draw: (t: number) => void;
}

// A timeline begins one frame in, so that the very first frame after a press already differs.
const HEAD_START_MS = 16;

/** The clips of one turn. Nothing depends on a clip having run, so all of them can be dropped at any moment. */
export class Timeline {
  #clips: Clip[] = [];
  #began: number | null = null;

  get running(): boolean {
    return this.#clips.length > 0;
  }

  /** Calls `draw` each frame from `at` for `ms`, with t going from 0 to exactly 1. Returns when it ends. */
  add(at: number, ms: number, draw: (t: number) => void): number {
    this.#clips.push({ at, ms, draw });
    return at + ms;
  }

  cue(at: number, happen: () => void): void {
    this.add(at, 0, happen);
  }

  advance(now: number): void {
    if (!this.running) return;
    this.#began ??= now - HEAD_START_MS;
    const elapsed = now - this.#began;
    // A cue may add clips, and this loop reaches those too.
    for (const { at, ms, draw } of this.#clips) if (elapsed >= at) draw(ms > 0 ? Math.min(1, (elapsed - at) / ms) : 1);
    this.#clips = this.#clips.filter(({ at, ms }) => elapsed < at + ms);
    if (!this.running) this.clear();
  }

  clear(): void {
    this.#clips = [];
    this.#began = null;
  }
}

export function mix(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}

/** Up from 0 to 1 and back: a hop, a lunge or a flash. */
export function arc(t: number): number {
  return 4 * t * (1 - t);
}
