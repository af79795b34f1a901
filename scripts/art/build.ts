import { GENERATED, keyOf, pack } from './pack.ts';
import type { Picture } from './picture.ts';
import type { SheetPicture } from './split.ts';
import type { SpriteSource } from './sprite-source.ts';
import { spriteFrames } from './sprites.ts';
import { tileSets } from './tiles.ts';

/** The whole atlas, for scripts. The site serves its sheets. */
export const ATLAS_PATH = 'assets/atlas.png';

interface BuiltAtlas {
  readonly atlas: Picture;
  readonly sheets: readonly SheetPicture[];
  readonly modules: Record<string, string>;
}

/** The atlas, its sheets, and the modules that describe it by their paths. */
export function buildAtlas(source: SpriteSource): BuiltAtlas {
  const { picture, sheets, module } = pack(tileSets(source), spriteFrames(source));
  const colours = Object.entries(source.palette).map(([name, value]) => `  ${name}: '${value}',\n`);
  const tops = sheets.map(({ sheet, top }) => `  ${keyOf(sheet)}: ${top},\n`);
  return {
    atlas: picture,
    sheets,
    modules: {
      'src/art/frames.ts': module,
      'src/art/sheet-tops.ts': `${GENERATED}
export const ATLAS_SIZE = { width: ${picture.width}, height: ${picture.height} };

/** How far down the atlas each sheet begins. */
export const SHEET_TOPS = {\n${tops.join('')}};\n`,
      'src/art/palette.ts': `${GENERATED}\nexport const PALETTE = {\n${colours.join('')}} as const;\n`,
    },
  };
}
