import { blank, draw, enlarge, outline, type Picture, paint, pixel } from './picture.ts';
import { renderVista } from './render.ts';
import type { Source } from './source.ts';
import { glow, spray } from './vapours.ts';

const NAME = 'Ring & Fountain';

/** The Ring, lit from the upper left, round a disc of deep blue. */
function ring({ colour }: Source, side: number, radius: number): Picture {
  const thickness = radius / 5;
  return paint(side, side, (x, y) => {
    const [east, south] = [x + 0.5 - side / 2, y + 0.5 - side / 2];
    const out = Math.hypot(east, south);
    const across = ((out - radius) / thickness) * 2 + 1;
    if (out > radius) return colour(out > radius + 1 ? '.' : 'k');
    if (across < -1) return colour(out > radius - thickness - 1 ? 'k' : 'D');
    const light = (-across * (east + south)) / out;
    return colour(light > 0.95 ? 'w' : light > 0.35 ? 'Y' : light > -0.45 ? 'G' : 'E');
  });
}

/** The fountain within the Ring at a whole scale, on a night sky that fills the icon. */
function icon(source: Source, size: number, scale: number): Picture {
  const side = Math.ceil(size / scale / 2) * 2;
  const art = draw(blank(side, side, source.colour('n')), glow(source.colour('A'), side, side, 6, 30));
  draw(art, ring(source, side, Math.min(side / 2, 20)));
  const fountain = spray(source, 0);
  draw(art, fountain, (side - fountain.width) / 2, (side - fountain.height) / 2);
  const inset = Math.round((size - side * scale) / 2);
  return draw(blank(size, size), enlarge(art, scale), inset, inset);
}

function lettering({ colour, sprite }: Source): Picture {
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
  const gilded = paint(line.width, line.height, (x, y) => {
    if (pixel(line, x, y)) return colour(y < 6 ? 'Y' : y < 11 ? 'G' : 'E');
    return colour(pixel(line, x, y - 1) ? 'V' : '.');
  });
  return outline(gilded, colour('k'));
}

/** The link preview is the top of a taller vista: no cards cover its foot. */
function linkPreview(source: Source, atlas: Picture): Picture {
  const art = draw(blank(240, 126), renderVista(atlas, 240, 180, 1), 0, -4);
  const name = lettering(source);
  return enlarge(draw(art, name, (art.width - name.width) >> 2, 12), 5);
}

/** The pictures of assets/public, by name. A maskable icon keeps its emblem within the middle four fifths. */
export function icons(source: Source, atlas: Picture): Record<string, Picture> {
  return {
    icon: icon(source, 32, 1),
    'icon-192': icon(source, 192, 4),
    'icon-512': icon(source, 512, 11),
    'icon-maskable': icon(source, 512, 9),
    'apple-touch-icon': icon(source, 180, 4),
    preview: linkPreview(source, atlas),
  };
}
