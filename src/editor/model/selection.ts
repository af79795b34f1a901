import { type Grid, sizeOf } from '../../engine/grid.ts';
import { isChar } from '../../engine/pieces.ts';
import { type Square, sameSquare } from '../../engine/squares.ts';
import { sentences } from '../../text/names.ts';
import { type Copy, copyOf, type Flip, type Floating, flip, lift, paste, place } from './clips.ts';
import { type LinkedMaps, linkedMapsOf, withLinkedMaps } from './passages.ts';
import type { QuestDocument } from './quest-document.ts';
import { contains, nearestOnMap, type Rectangle, rectangleBetween } from './rectangles.ts';
import { nameRectangle, tellLosses } from './selection-words.ts';

interface Drag {
  readonly from: Square;
  to: Square;
  /** What is being moved. Null for a drag that selects. */
  readonly floating: Floating | null;
}

/** The selected rectangle of the selected area, and the clipboard. Each change is one step to undo. */
export class Selection {
  /** Gets the maps as they would be if the drag ended now, or null for the document's own. */
  onPreview: (maps: LinkedMaps | null) => void = () => {};
  /** A warning says that something was lost or was not done. */
  onMessage: (message: string, isWarning: boolean) => void = () => {};
  #rectangle: Rectangle | null = null;
  /** Kept from one change to the next, so that nothing is lost on the way to where the selection ends up. */
  #floating: Floating | null = null;
  #drag: Drag | null = null;
  #clipboard: Copy | null = null;
  readonly #doc: QuestDocument;

  constructor(doc: QuestDocument) {
    this.#doc = doc;
    doc.subscribe(() => this.#set(null));
  }

  /** During a drag, where it would be if the drag ended. After a move or a paste it may hang over the edge. */
  get rectangle(): Rectangle | null {
    const [drag, rectangle] = [this.#drag, this.#rectangle];
    if (!drag) return rectangle;
    if (!drag.floating || !rectangle) return rectangleBetween(drag.from, drag.to);
    const { from, to } = drag;
    return { ...rectangle, row: rectangle.row + to.row - from.row, col: rectangle.col + to.col - from.col };
  }

  get isDragging(): boolean {
    return this.#drag !== null;
  }

  get canPaste(): boolean {
    return this.#clipboard !== null && this.#map.length > 0;
  }

  get #map(): Grid {
    return this.#doc.areaLayout?.rows ?? [];
  }

  /** Selects the rectangle with these opposite corners. */
  select(a: Square, b: Square): void {
    if (this.#map.length === 0) return;
    const rectangle = rectangleBetween(nearestOnMap(this.#map, a), nearestOnMap(this.#map, b));
    this.#doc.endUndoGroup();
    this.#set(rectangle);
    this.#finish(`Selected ${nameRectangle(rectangle)}.`);
  }

  deselect(): void {
    if (!this.rectangle) return;
    this.#set(null);
    this.#finish('Nothing is selected.');
  }

  /** A drag from inside the selection moves it. Any other selects. */
  begin(at: Square): void {
    if (this.#map.length === 0) return;
    const floating = this.#rectangle && contains(this.#rectangle, at) ? this.#liftPieces() : null;
    const from = nearestOnMap(this.#map, at);
    this.#drag = { from, to: from, floating };
    this.onPreview(null);
  }

  extend(to: Square): void {
    const drag = this.#drag;
    if (!drag) return;
    drag.to = nearestOnMap(this.#map, to);
    this.onPreview(drag.floating && place(drag.floating, this.#doc.area, this.rectangle as Rectangle));
  }

  end(): void {
    const drag = this.#drag;
    if (!drag) return;
    const { from, to, floating } = drag;
    if (floating && !sameSquare(from, to)) this.#put('Moved', floating, this.rectangle as Rectangle);
    else this.select(from, to);
  }

  cancel(): void {
    this.#drag = null;
    this.onPreview(null);
  }

  /** Some of it always stays on the map. Moves that follow each other are undone together. */
  moveBy(down: number, right: number): void {
    const floating = this.#liftPieces();
    if (!floating) return;
    const { row, col, rows, cols } = this.#rectangle as Rectangle;
    const size = sizeOf(this.#map);
    const corner = {
      row: Math.max(2 - rows, Math.min(size.rows, row + down)),
      col: Math.max(2 - cols, Math.min(size.cols, col + right)),
    };
    this.#put('Moved', floating, corner, 'move-selection');
  }

  flip(way: Flip): void {
    const floating = this.#liftPieces();
    if (floating) this.#put('Flipped', { ...floating, clip: flip(floating.clip, way) }, this.#rectangle as Rectangle);
  }

  /** Returns whether there was anything to copy. */
  copy(): boolean {
    const floating = this.#liftPieces();
    if (!floating) return false;
    this.#clipboard = copyOf(floating);
    this.#finish(`Copied ${nameRectangle(this.#rectangle as Rectangle)}.`);
    return true;
  }

  cut(): void {
    if (this.copy()) this.clear('Cut');
  }

  clear(verb = 'Cleared'): void {
    const [floating, rectangle] = [this.#lift(), this.#rectangle as Rectangle];
    if (!floating) return;
    this.#doc.edit(withLinkedMaps(this.#doc.parsed, floating.under));
    this.#set(null);
    this.#finish(`${verb} ${nameRectangle(rectangle)}.`);
  }

  /** `corner` is where the top left square goes. */
  paste(corner: Square): void {
    if (!this.#clipboard) this.onMessage('Nothing has been copied yet.', true);
    else if (this.canPaste) {
      this.#put('Pasted', paste(linkedMapsOf(this.#doc.parsed), this.#clipboard), nearestOnMap(this.#map, corner));
    }
  }

  #lift(): Floating | null {
    if (this.#rectangle) return this.#floating ?? lift(linkedMapsOf(this.#doc.parsed), this.#doc.area, this.#rectangle);
    this.onMessage('Select some squares first.', true);
    return null;
  }

  /** A square that holds no piece may stand for a whole word of the text, which a clip cannot carry. */
  #liftPieces(): Floating | null {
    const floating = this.#lift();
    if (!floating || floating.clip.rows.every((line) => [...line].every(isChar))) return floating;
    this.onMessage('A selected square holds no piece. Paint over it first.', true);
    return null;
  }

  #put(verb: string, floating: Floating, { row, col }: Square, undoGroup: string | null = null): void {
    const rectangle = { row, col, ...sizeOf(floating.clip.rows) };
    const placed = place(floating, this.#doc.area, rectangle);
    this.#doc.edit(withLinkedMaps(this.#doc.parsed, placed), undoGroup);
    this.#set(rectangle, floating);
    const losses = tellLosses(placed);
    this.#finish(
      losses ? sentences(`${verb}.`, losses) : `${verb}. The selection is ${nameRectangle(rectangle)}.`,
      losses !== '',
    );
  }

  #set(rectangle: Rectangle | null, floating: Floating | null = null): void {
    this.#rectangle = rectangle;
    this.#floating = floating;
    this.#drag = null;
  }

  #finish(message: string, isWarning = false): void {
    this.onPreview(null);
    this.onMessage(message, isWarning);
  }
}
