import { GENERATED, pack } from './pack.ts';
import type { Picture } from './picture.ts';
import type { SpriteSource } from './sprite-source.ts';
import { spriteFrames } from './sprites.ts';
import { tileSets } from './tiles.ts';

export const ATLAS_PATH = 'assets/atlas.png';

/** The atlas, and the modules that describe it by their paths. */
export function buildAtlas(source: SpriteSource): { atlas: Picture; modules: Record<string, string> } {
  const { picture, module } = pack(tileSets(source), spriteFrames(source));
  const colours = Object.entries(source.palette).map(([name, value]) => `  ${name}: '${value}',\n`);
  return {
    atlas: picture,
    modules: {
      'src/art/frames.ts': module,
      'src/art/palette.ts': `${GENERATED}\nexport const PALETTE = {\n${colours.join('')}} as const;\n`,
    },
  };
}
