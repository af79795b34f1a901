import { fountainFrame, glow } from './effects.ts';
import { lettering } from './lettering.ts';
import { blank, draw, enlarge, greyscale, mirror, type Picture, paint } from './picture.ts';
import { frameOf, renderTitleBackdrop } from './render.ts';
import type { SpriteSource } from './sprite-source.ts';

/** The Ring, lit from the upper left, round a disc of deep blue. */
function ring({ colour }: SpriteSource, side: number, radius: number): Picture {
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
function icon(source: SpriteSource, size: number, scale: number): Picture {
  const side = Math.ceil(size / scale / 2) * 2;
  const art = draw(blank(side, side, source.colour('n')), glow(source.colour('A'), side, side, 6, 30));
  draw(art, ring(source, side, Math.min(side / 2, 20)));
  const fountain = fountainFrame(source, 0);
  draw(art, fountain, (side - fountain.width) / 2, (side - fountain.height) / 2);
  const inset = Math.round((size - side * scale) / 2);
  return draw(blank(size, size), enlarge(art, scale), inset, inset);
}

/** An ending's emblem: with cheering heroes after a win, and grey after a loss. */
function crest(source: SpriteSource, atlas: Picture, mood: 'won' | 'lost'): Picture {
  const [width, height] = [88, 56];
  const art = blank(width, height);
  const put = (picture: Picture, x: number, y = 0): Picture =>
    draw(art, picture, (width - picture.width) / 2 + x, ((height - picture.height) >> 1) + y);
  if (mood === 'won') put(glow(source.colour('G'), width, height, 4, 18), 0);
  put(ring(source, 42, 20), 0);
  if (mood === 'lost') return greyscale(put(source.sprite('fountain-basin'), 0));
  put(fountainFrame(source, 0), 0);
  put(frameOf(atlas, 'hobbit-cheer'), -32, 10);
  put(mirror(frameOf(atlas, 'adventurer-cheer')), 32, 10);
  return art;
}

/** The top of a taller Title backdrop, whose dark lower part is meant to lie behind the cards. */
function linkPreview(source: SpriteSource, atlas: Picture): Picture {
  const art = draw(blank(240, 126), renderTitleBackdrop(atlas, 240, 180, 1), 0, -4);
  const name = lettering(source);
  return enlarge(draw(art, name, (art.width - name.width) >> 2, 12), 5);
}

/** The page's pictures, by their paths in assets/. A maskable icon keeps its emblem in the middle four fifths. */
export function icons(source: SpriteSource, atlas: Picture): Record<string, Picture> {
  return {
    'public/icon': icon(source, 32, 1),
    'public/icon-192': icon(source, 192, 4),
    'public/icon-512': icon(source, 512, 11),
    'public/icon-maskable': icon(source, 512, 9),
    'public/apple-touch-icon': icon(source, 180, 4),
    'crests/won': crest(source, atlas, 'won'),
    'crests/lost': crest(source, atlas, 'lost'),
    'public/preview': linkPreview(source, atlas),
  };
}
