// What a map is built of, and what it is called. The solid pieces all play alike, so a scenery changes no puzzle.
import type { Char } from '../../engine/pieces.ts';
import type { Look } from '../../engine/quest.ts';

export interface Scenery {
  readonly look: Look;
  /** What surrounds the map, and juts into it. */
  readonly edge: Char;
  /** What stands free inside it. */
  readonly island: Char;
  /** What a gate, a door or a pit is set in. */
  readonly wall: Char;
  /** Whether its corners are square. */
  readonly isBuilt: boolean;
  /** The last word of a title. */
  readonly nouns: readonly string[];
  /** The first sentence of an introduction. */
  readonly scene: string;
}

// biome-ignore format: one scenery to two lines
export const SCENERIES: readonly Scenery[] = [
  { look: 'shire', edge: 'T', island: 'T', wall: '#', isBuilt: false, nouns: ['Wood', 'Copse', 'Glade'],
    scene: 'Old trees close round a clearing.' },
  { look: 'shire', edge: '#', island: 'T', wall: '#', isBuilt: true, nouns: ['Garden', 'Orchard', 'Acre'],
    scene: 'The hedges here have grown tall.' },
  { look: 'moor', edge: '~', island: '~', wall: '#', isBuilt: false, nouns: ['Marsh', 'Fen', 'Mire'],
    scene: 'A little firm ground rises from the marsh.' },
  { look: 'moor', edge: '#', island: '#', wall: '#', isBuilt: true, nouns: ['Ruin', 'Court', 'Walls'],
    scene: 'Nobody remembers who raised these walls.' },
  { look: 'mines', edge: '#', island: '#', wall: '#', isBuilt: true, nouns: ['Hall', 'Vault', 'Gallery'],
    scene: 'The dwarves left this hall long ago.' },
  { look: 'mines', edge: 'M', island: '~', wall: 'M', isBuilt: false, nouns: ['Cave', 'Grotto', 'Deep'],
    scene: 'The tunnel widens into a cave.' },
  { look: 'mordor', edge: 'M', island: '~', wall: 'M', isBuilt: false, nouns: ['Pass', 'Crater', 'Waste'],
    scene: 'Ash drifts between the black rocks.' },
  { look: 'mordor', edge: '#', island: 'M', wall: '#', isBuilt: true, nouns: ['Keep', 'Yard', 'Watch'],
    scene: 'Iron ramparts rise on every side.' },
];
