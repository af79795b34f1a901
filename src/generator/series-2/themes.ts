import type { Theme } from '../daily-theme.ts';
import type { Recipe } from './recipes.ts';

/** Which recipes each theme draws from. */
export const SUITS_THEME: Readonly<Record<Theme, (recipe: Recipe) => boolean>> = {
  Pits: ({ feature }) => feature === 'pits',
  'The Ring': ({ feature }) => feature === 'ring',
  Boulders: ({ feature }) => feature === 'boulders',
  'Black Riders': ({ feature }) => feature === 'riders',
  Gates: ({ feature }) => feature === 'gates',
  Gollum: ({ feature }) => feature === 'gollum',
  'Lock and Key': ({ gaps, exit }) => gaps === 'd' || exit === 'd',
};
