import type { Look } from '../engine/quest.ts';
import type { TileSet } from './frames.ts';

/** The styles that the atlas has of a role: `brick` for `wall-brick`. */
type Style<Role extends string, Set = TileSet> = Set extends `${Role}-${infer Name}`
  ? Name extends `${string}-${string}` | 'ascii'
    ? never
    : Name
  : never;

type Role = 'wall' | 'house' | 'peak' | 'tree' | 'water' | 'ripple' | 'bush' | 'stairs' | 'litter' | 'wild' | 'edge';

/** The style of each thing in one kind of landscape. `wild` is the wilderness round the board, beyond its `edge`. */
export type Region = { readonly [R in Role]: Style<R> } & { readonly torches: boolean };
/** A soil, and the region of the squares that lie on it. */
export type SoilBand = readonly [Style<'soil'>, Region];

const shire: Region = {
  wall: 'hedge',
  house: 'hole',
  peak: 'snow',
  tree: 'oak',
  water: 'clear',
  ripple: 'clear',
  bush: 'green',
  stairs: 'down',
  litter: 'green',
  wild: 'forest',
  edge: 'grass',
  torches: false,
};
const town: Region = { ...shire, wall: 'town', house: 'town' };
const moor: Region = {
  ...shire,
  wall: 'ruin',
  house: 'croft',
  tree: 'fir',
  water: 'marsh',
  ripple: 'still',
  bush: 'reed',
  litter: 'heath',
  wild: 'firs',
  edge: 'heath',
};
const mordor: Region = {
  ...shire,
  wall: 'iron',
  house: 'fort',
  peak: 'black',
  tree: 'dead',
  water: 'lava',
  ripple: 'lava',
  bush: 'thorn',
  litter: 'ash',
  wild: 'crags',
  edge: 'ash',
};
const mines: Region = {
  wall: 'hall',
  house: 'vault',
  peak: 'cave',
  tree: 'cave',
  water: 'deep',
  ripple: 'clear',
  bush: 'cave',
  stairs: 'down',
  litter: 'stone',
  wild: 'rock',
  edge: 'stone',
  torches: true,
};
const dungeon: Region = { ...mines, wall: 'brick', stairs: 'up' };

/** The soil of a cave in Mordor: see `isCave`. */
export const CAVE_BANDS: readonly SoilBand[] = [['cinder', { ...mordor, peak: 'cave', wild: 'rock' }]];

/** Each look's soils. A soil borders only its neighbours in the list. */
export const SOIL_BANDS: Readonly<Record<Look, readonly SoilBand[]>> = {
  shire: [
    ['meadow', shire],
    ['grass', shire],
  ],
  moor: [
    ['sedge', moor],
    ['heath', moor],
  ],
  mordor: [
    ['ash', mordor],
    ['cinder', mordor],
  ],
  'middle-earth': [
    ['meadow', shire],
    ['grass', shire],
    ['sedge', moor],
    ['heath', moor],
    ['ash', mordor],
    ['cinder', mordor],
  ],
  town: [
    ['meadow', town],
    ['cobble', town],
  ],
  mines: [['slab', mines]],
  dungeon: [['flag', dungeon]],
};
