// What each mark on the board means.
import type { Mark } from '../engine/mark.ts';
import { directionTo } from '../engine/squares.ts';
import { capital, theMonster } from './names.ts';

export interface MarkWords {
  readonly name: string;
  /** One sentence, which can stand without the name. */
  readonly meaning: string;
}

export function markWords(mark: Mark): MarkWords {
  switch (mark.type) {
    case 'omen':
      return directionTo(mark.from, mark.at)
        ? {
            name: 'Arrow',
            meaning: `${capital(theMonster(mark.monster))} steps where the arrow points, unless that square is blocked.`,
          }
        : {
            name: 'Trail',
            meaning: `${capital(theMonster(mark.monster))} lands where its trail ends, if that square is empty.`,
          };
    case 'may':
      return {
        name: 'Small arrows',
        meaning: `Small arrows show each way that ${theMonster(mark.monster)} may step.`,
      };
    case 'stays':
      return {
        name: 'Pause sign',
        meaning: `A pause sign means that ${theMonster(mark.monster)} stays put this turn.`,
      };
    case 'fatal':
      return { name: 'Stripes', meaning: 'Step or wait on red stripes and you are caught.' };
    case 'hero':
      return { name: 'Faint hero', meaning: 'Your faint double shows the move that you are trying.' };
    case 'idea':
      return { name: 'Yellow frame', meaning: 'The yellow frame is round the square that the hint is about.' };
    case 'hint':
      return { name: 'Hint arrow', meaning: 'The yellow arrow is the step that the hint advises.' };
    case 'wait':
      if (mark.move)
        return { name: 'Ring sign', meaning: 'The ring over you means that the hint advises putting it on.' };
      return { name: 'Hourglass', meaning: 'The hourglass means that the hint advises waiting.' };
    case 'route':
      return { name: 'Dots', meaning: 'White dots show the way that you would walk.' };
    case 'cursor':
      return {
        name: 'Corners',
        meaning:
          'White corners frame the square that you point at, or where the move that you try sends a boulder or drops a monster.',
      };
  }
}
