// A picture and a sentence for each kind of mark: for the help, and for the first time that the mark appears.
import type { Mark } from '../../engine/mark.ts';
import { MONSTER_CHARS } from '../../engine/pieces.ts';
import { directionTo } from '../../engine/squares.ts';
import type { Diagram } from '../../session/monster-diagram.ts';
import { type MarkWords, markWords } from '../../text/mark-words.ts';
import { type DiagramLook, diagram } from '../kit/diagram.ts';

const LEFT = { row: 1, col: 1 };
const MIDDLE = { row: 1, col: 2 };
const RIGHT = { row: 1, col: 3 };

/** A mark like this one, on a row of three squares. */
function exampleOf(mark: Mark): Diagram {
  switch (mark.type) {
    case 'omen':
    case 'may': {
      const at = directionTo(mark.from, mark.at) ? MIDDLE : RIGHT;
      return { rows: [`${MONSTER_CHARS[mark.monster]}..`], marks: [{ ...mark, from: LEFT, at }] };
    }
    case 'stays':
      return { rows: [`.${MONSTER_CHARS[mark.monster]}.`], marks: [{ ...mark, from: MIDDLE, at: MIDDLE }] };
    case 'hero':
      return { rows: [`${mark.char}..`], marks: [{ ...mark, from: LEFT, at: MIDDLE }] };
    case 'hint':
      return { rows: ['H..'], marks: [{ ...mark, direction: 'e', at: MIDDLE }] };
    case 'wait':
      return { rows: ['.H.'], marks: [{ ...mark, at: MIDDLE }] };
    case 'route':
      return { rows: ['H..'], marks: [MIDDLE, RIGHT].map((at) => ({ ...mark, at })) };
    case 'fatal':
    case 'cursor':
    case 'idea':
      return { rows: ['H..'], marks: [{ ...mark, at: MIDDLE }] };
  }
}

/** The same for any two marks that one guide explains. */
export function markGuideKey(mark: Mark): string {
  return mark.type === 'omen' ? `omen-${mark.monster}` : mark.type;
}

export function markGuide(mark: Mark, look: DiagramLook): MarkWords & { readonly picture: HTMLElement } {
  return { ...markWords(mark), picture: diagram(exampleOf(mark), look) };
}
