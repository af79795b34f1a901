// The undo history of a tab's draft, kept across a reload. Each step is stored as its difference from its neighbour.
import { shortHash } from '../../storage/drafts.ts';
import { formatItem } from '../../storage/item-format.ts';
import type { LocalStore } from '../../storage/local-store.ts';
import type { UndoHistory, UndoStep } from './quest-document.ts';
import { differenceBetween } from './text-difference.ts';

const KEY = 'editor-history';
/** For undo, and again for redo. Together they are a small part of what a tab may store, so its game keeps its room. */
export const MAX_STORED_CHARS = 100_000;

/** A `TextDifference`, and the area of its step. */
type Patch = readonly [head: number, tail: number, middle: string, area: number];

interface StoredHistory {
  readonly draft: string;
  /** Of the text that the patches start from. They are no use for any other. */
  readonly checksum: string;
  readonly area: number;
  /** The nearest step first. */
  readonly undo: readonly Patch[];
  readonly redo: readonly Patch[];
}

function isPatch(value: unknown): boolean {
  return Array.isArray(value) && value.map((part) => typeof part).join() === 'number,number,string,number';
}

function isStoredHistory(item: Record<string, unknown>): item is Record<string, unknown> & StoredHistory {
  return (
    typeof item.area === 'number' && [item.undo, item.redo].every((list) => Array.isArray(list) && list.every(isPatch))
  );
}

function patchBetween(from: string, { text, area }: UndoStep): Patch {
  const { head, tail, middle } = differenceBetween(from, text);
  return [head, tail, middle, area];
}

/** The patches that lead from a text through `steps`, as far as the size limit allows. */
function patchesThrough(start: string, steps: readonly UndoStep[]): Patch[] {
  const patches: Patch[] = [];
  let [text, size] = [start, 0];
  for (const step of steps) {
    const patch = patchBetween(text, step);
    size += JSON.stringify(patch).length + 1;
    if (size > MAX_STORED_CHARS) break;
    patches.push(patch);
    text = step.text;
  }
  return patches;
}

function stepsThrough(start: string, patches: readonly Patch[]): UndoStep[] {
  let text = start;
  return patches.map(([head, tail, middle, area]) => {
    text = text.slice(0, head) + middle + text.slice(text.length - tail);
    return { text, area };
  });
}

export function storeHistory(store: LocalStore, draft: string, { steps, index }: UndoHistory): void {
  const { text, area } = steps[index] as UndoStep;
  const undo = patchesThrough(text, steps.slice(0, index).reverse());
  const redo = patchesThrough(text, steps.slice(index + 1));
  store.putIfPossible(KEY, formatItem({ draft, checksum: shortHash(text), area, undo, redo } satisfies StoredHistory));
}

/** Undefined unless the stored history is this draft's, and stands at this text. */
export function loadHistory(store: LocalStore, draft: string, text: string): UndoHistory | undefined {
  const stored = store.read(KEY, isStoredHistory);
  if (stored?.draft !== draft || stored.checksum !== shortHash(text)) return undefined;
  const { area, undo, redo } = stored;
  return {
    steps: [...stepsThrough(text, undo).reverse(), { text, area }, ...stepsThrough(text, redo)],
    index: undo.length,
  };
}
