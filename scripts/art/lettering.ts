// The game's name, for the Title and the link preview.
import { pathOf } from './contours.ts';
import { blank, draw, outline, type Picture, paint, pixel } from './picture.ts';
import type { SpriteSource } from './sprite-source.ts';

const NAME = 'Ring & Fountain';

function letters({ sprite }: SpriteSource): Picture {
  const glyphs = [...NAME].map((char) => (char === ' ' ? blank(4, 1) : sprite(`title-${char}`)));
  const line = blank(
    glyphs.reduce((sum, glyph) => sum + glyph.width + 1, 1),
    18,
  );
  let left = 1;
  for (const glyph of glyphs) {
    draw(line, glyph, left, 1);
    left += glyph.width + 1;
  }
  return line;
}

export function lettering(source: SpriteSource): Picture {
  const line = letters(source);
  const golden = paint(line.width, line.height, (x, y) => {
    if (pixel(line, x, y)) return source.colour(y < 6 ? 'Y' : y < 11 ? 'G' : 'E');
    return source.colour(pixel(line, x, y - 1) ? 'V' : '.');
  });
  return outline(golden, source.colour('k'));
}

/** The page holds the letters as a path, so that they show before any image or font has loaded. */
export function withLettering(source: SpriteSource, page: string): string {
  return page.replace(/(?<=<path id="lettering" d=")[^"]*/, pathOf(letters(source)));
}
