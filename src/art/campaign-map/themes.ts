// What a chapter's part of the journey map is made of, for each look and for two places of their own.
import type { Look } from '../../engine/quest.ts';
import type { Colour } from './brush.ts';

/** Each soil is painted over those before it. The first two have no ragged edge of their own. */
export const SOILS = ['slab', 'meadow', 'grass', 'sedge', 'heath', 'cobble', 'ash', 'cinder'] as const;
export type Soil = (typeof SOILS)[number];

export interface Theme {
  /** The look that its pieces are drawn in. */
  readonly look: Look;
  readonly soils: readonly [Soil, Soil];
  /** What lies where the road enters it. */
  readonly border: 'river' | 'mountains' | 'wall';
  readonly underground?: true;
  readonly snowy?: true;
  /** What stands along its horizon, if not a wood. */
  readonly skyline?: 'towers' | 'peaks' | 'crags';
  /** What takes the place of most of its woods. */
  readonly ruins?: string;
  /** How much of the open land is wood, and how much mountain, from 0 to 1. */
  readonly woods: number;
  readonly peaks: number;
  /** Small maps, with a space between rows, that are set beside the road in turn. */
  readonly landmarks: readonly string[];
  /** The road before it has been travelled. */
  readonly road: readonly [surface: Colour, edge: Colour];
  /** How dark the sky is, from 0 to 1. */
  readonly gloom: number;
}

const shire: Theme = {
  look: 'shire',
  soils: ['meadow', 'grass'],
  border: 'river',
  woods: 0.5,
  peaks: 0,
  landmarks: ['b.b', '.~~~ ~~~~ ~~~.', 'bb bb', '#### #uu.', 'b', '~~~ .~~', 'bb. bbu', 'u.u .b.'],
  road: ['wood', 'bark'],
  gloom: 0,
};
const moor: Theme = {
  look: 'moor',
  soils: ['sedge', 'heath'],
  border: 'river',
  woods: 0.38,
  peaks: 0.2,
  landmarks: ['##.# #.f.', '~~~. ~~~~ .~~.', 'bb bb', '#.# .t. #.#', '.~~ ~~~', 'b', '#.. ###', '~~ ~.'],
  road: ['wood', 'bark'],
  gloom: 0.2,
};
const mines: Theme = {
  look: 'mines',
  soils: ['slab', 'slab'],
  border: 'mountains',
  underground: true,
  woods: 0.4,
  peaks: 0.1,
  landmarks: ['#.#', 'b', '~~~ ~~.', 'T.T .u.', 'X', 'TT u.', '~~ ~~'],
  road: ['steel', 'night'],
  gloom: 0.45,
};
const mordor: Theme = {
  look: 'mordor',
  soils: ['ash', 'cinder'],
  border: 'mountains',
  woods: 0.24,
  peaks: 0.4,
  landmarks: ['~~~. .~~~', '#bb# .bb.', '~~ ~~ ~.', 'b', '.~~ ~~~', 'bb bb', '~~~', 'b##'],
  road: ['dust', 'night'],
  gloom: 0.8,
  skyline: 'crags',
};

/** A broken tower, which no board has. */
export const TOWER = 'I';

export const THEMES: Readonly<Record<Look, Theme>> = {
  shire,
  moor,
  mines,
  mordor,
  'middle-earth': moor,
  town: { ...shire, look: 'town', woods: 0.4, landmarks: ['bb bb', 'b.b', 'f', 'bb.b bb..', '###', '~~~ ~~.'] },
  dungeon: { ...mines, look: 'dungeon' },
};

const PLACES: Readonly<Record<string, Theme>> = {
  'The Fallen City': {
    ...THEMES.town,
    soils: ['cobble', 'heath'],
    border: 'wall',
    skyline: 'towers',
    woods: 0.42,
    ruins: `###${TOWER}u`,
    landmarks: ['I##I', '##. #f.', 'I.#', '#I ##', '#.I #u.', 'I', '#.# #I#'],
    road: ['stone', 'slate'],
    gloom: 0.1,
  },
  'The High Pass': {
    ...moor,
    border: 'mountains',
    snowy: true,
    skyline: 'peaks',
    woods: 0.3,
    peaks: 0.62,
    landmarks: ['MM MM', 'TT', 'MMM', 'b', 'MM.T'],
    road: ['stone', 'steel'],
    gloom: 0.35,
  },
};

/** A chapter has its look's theme, unless its name has one of its own. */
export function themeOf({ name, look }: { readonly name: string; readonly look: Look }): Theme {
  return PLACES[name] ?? THEMES[look];
}
