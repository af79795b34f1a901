import type { Grid } from '../engine/grid.ts';
import { type Char, kindOf } from '../engine/pieces.ts';
import type { Square } from '../engine/squares.ts';
import type { Easel } from './easel.ts';
import { withMaps } from './edits.ts';
import type { Manuscript } from './manuscript.ts';
import { mapsOf } from './source.ts';
import { lineOf, paint, patchOf } from './strokes.ts';

export type Tool = 'brush' | 'fill' | 'scroll';

interface Stroke {
  readonly char: Char;
  readonly before: readonly Grid[];
  maps: readonly Grid[];
  at: Square;
}

/** What is being painted with. A stroke shows on the easel as it goes, and is written to the text when it ends. */
export class Brush {
  onChoose: () => void = () => {};
  #char: Char = '#';
  #tool: Tool = 'brush';
  #stroke: Stroke | null = null;
  #lastEnd: Square | null = null;
  readonly #manuscript: Manuscript;
  readonly #easel: Easel;

  constructor(manuscript: Manuscript, easel: Easel) {
    this.#manuscript = manuscript;
    this.#easel = easel;
    // An undo in the middle of a drag leaves the stroke with maps that are no longer there.
    manuscript.subscribe((revision) => {
      this.#stroke = null;
      if (revision !== 'edited') this.#lastEnd = null;
    });
  }

  get char(): Char {
    return this.#char;
  }

  get tool(): Tool {
    return this.#tool;
  }

  choose(char: Char, tool: Tool = this.#tool === 'scroll' ? 'brush' : this.#tool): void {
    this.#char = char;
    this.#tool = tool;
    this.onChoose();
  }

  /** `joined` draws a line from where the last stroke ended. */
  begin(at: Square, char: Char = this.#char, joined = false): void {
    const before = mapsOf(this.#manuscript.source);
    this.#stroke = { char, before, maps: before, at: (joined && this.#lastEnd) || at };
    this.extend(at);
  }

  extend(to: Square): void {
    const stroke = this.#stroke;
    if (!stroke) return;
    const { area } = this.#manuscript;
    const { char, before, maps, at } = stroke;
    // A hero who is dragged leaves what they pass over as it was.
    if (kindOf(char) === 'hero') stroke.maps = paint(before, area, lineOf(at, to), char);
    else if (this.#tool === 'fill') stroke.maps = paint(before, area, patchOf(before[area] ?? [], to), char);
    else stroke.maps = paint(maps, area, lineOf(at, to), char);
    stroke.at = to;
    this.#easel.preview(stroke.maps[area] ?? []);
  }

  end(run: string | null = null): void {
    const stroke = this.#stroke;
    if (!stroke) return;
    this.#stroke = null;
    this.#lastEnd = stroke.at;
    this.#manuscript.edit(withMaps(this.#manuscript.source, stroke.maps), run);
  }

  cancel(): void {
    this.#stroke = null;
    this.#easel.refresh();
  }
}
