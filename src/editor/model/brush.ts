import { charAt, type Grid } from '../../engine/grid.ts';
import { type Char, isHero } from '../../engine/pieces.ts';
import { type Square, sameSquare } from '../../engine/squares.ts';
import { connectedSquares, lineBetween, paint } from './map-edits.ts';
import { mapsOf } from './parsed-text.ts';
import { linkedMapsOf, withLinkedMaps } from './passages.ts';
import type { QuestDocument } from './quest-document.ts';
import { nearestOnMap, outlineOf, rectangleBetween, squaresIn } from './rectangles.ts';

/** `box` draws the outline of a rectangle, and `block` a filled one. */
export type Tool = 'brush' | 'fill' | 'box' | 'block' | 'select' | 'link' | 'scroll';

/** Whether a tool paints with the chosen piece. */
export function paints(tool: Tool): boolean {
  return tool !== 'select' && tool !== 'link' && tool !== 'scroll';
}

interface Stroke {
  readonly char: Char;
  /** Every area's map, before the stroke and with it. */
  readonly before: readonly Grid[];
  after: readonly Grid[];
  readonly start: Square;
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

  get isDragging(): boolean {
    return this.#stroke !== null;
  }

  /** Choosing a piece leaves a tool that does not paint. */
  choose(char: Char, tool: Tool = paints(this.#tool) ? this.#tool : 'brush'): void {
    this.#char = char;
    this.#tool = tool;
    this.onChoose();
  }

  /** `fromLastEnd` draws a line from where the last stroke ended. */
  begin(at: Square, char: Char = this.#char, fromLastEnd = false): void {
    const before = mapsOf(this.#doc.parsed);
    const start = (fromLastEnd && this.#lastEnd) || at;
    this.#stroke = { char, before, after: before, start, end: start };
    this.extend(at);
  }

  extend(to: Square): void {
    const stroke = this.#stroke;
    if (!stroke) return;
    const { area } = this.#doc;
    const { char, before, after, start, end } = stroke;
    const map = before[area] ?? [];
    // Dragging the hero does not erase the pieces on the way.
    if (isHero(char)) stroke.after = paint(before, area, lineBetween(end, to), char);
    else if (this.#tool === 'fill') stroke.after = paint(before, area, connectedSquares(map, to), char);
    else if (this.#tool === 'box' || this.#tool === 'block') {
      const rectangle = rectangleBetween(nearestOnMap(map, start), nearestOnMap(map, to));
      const squares = this.#tool === 'box' ? outlineOf(rectangle) : squaresIn(rectangle);
      // A press beside the map paints nothing until it is dragged.
      stroke.after = charAt(map, to) || !sameSquare(start, to) ? paint(before, area, squares, char) : before;
    } else stroke.after = paint(after, area, lineBetween(end, to), char);
    stroke.end = to;
    this.onPreview(stroke.after[area] ?? []);
  }

  end(undoGroup: string | null = null): void {
    const stroke = this.#stroke;
    if (!stroke) return;
    this.#stroke = null;
    this.#lastEnd = stroke.end;
    const { parsed } = this.#doc;
    this.#doc.edit(withLinkedMaps(parsed, { ...linkedMapsOf(parsed), maps: stroke.after }), undoGroup);
  }

  cancel(): void {
    this.#stroke = null;
    this.onPreview(this.#doc.areaLayout?.rows ?? []);
  }
}
