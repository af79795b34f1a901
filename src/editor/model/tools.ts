import type { Char } from '../../engine/pieces.ts';
import type { Square } from '../../engine/squares.ts';
import { Brush, type Tool } from './brush.ts';
import { LinkTool } from './link-tool.ts';
import type { QuestDocument } from './quest-document.ts';
import { Selection } from './selection.ts';

/** What a press on the map, the drag after it and its release do. */
export interface DragHandler {
  /** Only the brush uses `char` and `fromLastEnd`. */
  begin(at: Square, char?: Char, fromLastEnd?: boolean): void;
  extend(to: Square): void;
  end(): void;
  cancel(): void;
}

/** The tools that work on the map. The brush knows which is chosen. */
export class Tools {
  onChoose: () => void = () => {};
  readonly brush: Brush;
  readonly selection: Selection;
  readonly link: LinkTool;

  constructor(doc: QuestDocument) {
    this.brush = new Brush(doc);
    this.selection = new Selection(doc);
    this.link = new LinkTool(doc);
    this.brush.onChoose = (): void => {
      // Scrolling is how one reaches the far side of a selection, or the second passage.
      if (this.chosen !== 'select' && this.chosen !== 'scroll') this.selection.deselect();
      if (this.chosen !== 'link' && this.chosen !== 'scroll') this.link.reset();
      this.cancel();
      this.onChoose();
    };
  }

  get chosen(): Tool {
    return this.brush.tool;
  }

  get handler(): DragHandler {
    if (this.chosen === 'select') return this.selection;
    return this.chosen === 'link' ? this.link : this.brush;
  }

  get isDragging(): boolean {
    return this.brush.isDragging || this.selection.isDragging;
  }

  choose(tool: Tool): void {
    if (tool !== this.chosen) this.brush.choose(this.brush.char, tool);
  }

  /** Drops any drag that has not ended. */
  cancel(): void {
    for (const each of [this.brush, this.selection, this.link]) each.cancel();
  }
}
