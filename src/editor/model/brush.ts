import type { Grid } from '../../engine/grid.ts';
import { type Char, isHero } from '../../engine/pieces.ts';
import type { Square } from '../../engine/squares.ts';
import { connectedSquares, lineBetween, paint } from './map-edits.ts';
import { mapsOf } from './parsed-text.ts';
import type { QuestDocument } from './quest-document.ts';
import { withMaps } from './square-edits.ts';

export type Tool = 'brush' | 'fill' | 'scroll';

interface Stroke {
  readonly char: Char;
  /** Every area's map, before the stroke and with it. */
  readonly before: readonly Grid[];
  after: readonly Grid[];
  end: Square;
}

/** The chosen piece and tool. A stroke is previewed while it is drawn, and written to the text when it ends. */
export class Brush {
  onChoose: () => void = () => {};
  /** Gets the selected area's map, with the unfinished stroke on it. */
  onPreview: (map: Grid) => void = () => {};
  #char: Char = '#';
  #tool: Tool = 'brush';
  #stroke: Stroke | null = null;
  #lastEnd: Square | null = null;
  readonly #doc: QuestDocument;

  constructor(doc: QuestDocument) {
    this.#doc = doc;
    doc.subscribe((change) => {
      // A change in the middle of a drag, such as an undo, puts the stroke's maps out of date.
      this.#stroke = null;
      if (change !== 'edited') this.#lastEnd = null;
    });
  }

  get char(): Char {
    return this.#char;
  }

  get tool(): Tool {
    return this.#tool;
  }

  /** Choosing a piece leaves the scroll tool, but not the fill tool. */
  choose(char: Char, tool: Tool = this.#tool === 'scroll' ? 'brush' : this.#tool): void {
    this.#char = char;
    this.#tool = tool;
    this.onChoose();
  }

  /** `fromLastEnd` draws a line from where the last stroke ended. */
  begin(at: Square, char: Char = this.#char, fromLastEnd = false): void {
    const before = mapsOf(this.#doc.parsed);
    this.#stroke = { char, before, after: before, end: (fromLastEnd && this.#lastEnd) || at };
    this.extend(at);
  }

  extend(to: Square): void {
    const stroke = this.#stroke;
    if (!stroke) return;
    const { area } = this.#doc;
    const { char, before, after, end } = stroke;
    // Dragging the hero does not erase the pieces on the way.
    if (isHero(char)) stroke.after = paint(before, area, lineBetween(end, to), char);
    else if (this.#tool === 'fill') stroke.after = paint(before, area, connectedSquares(before[area] ?? [], to), char);
    else stroke.after = paint(after, area, lineBetween(end, to), char);
    stroke.end = to;
    this.onPreview(stroke.after[area] ?? []);
  }

  end(undoGroup: string | null = null): void {
    const stroke = this.#stroke;
    if (!stroke) return;
    this.#stroke = null;
    this.#lastEnd = stroke.end;
    this.#doc.edit(withMaps(this.#doc.parsed, stroke.after), undoGroup);
  }

  cancel(): void {
    this.#stroke = null;
    this.onPreview(this.#doc.areaLayout?.rows ?? []);
  }
}
