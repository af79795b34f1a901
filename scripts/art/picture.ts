/** 0xrrggbbaa. */
export type Colour = number;
export const CLEAR: Colour = 0;

export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint32Array;
}

export function paint(width: number, height: number, colourAt: (x: number, y: number) => Colour): Picture {
  const pixels = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) pixels[y * width + x] = colourAt(x, y);
  return { width, height, pixels };
}

export function blank(width: number, height: number, colour: Colour = CLEAR): Picture {
  return paint(width, height, () => colour);
}

/** Clear beyond the picture's edges. */
export function pixel({ width, height, pixels }: Picture, x: number, y: number): Colour {
  return x < 0 || y < 0 || x >= width || y >= height ? CLEAR : (pixels[y * width + x] as Colour);
}

export function crop(picture: Picture, left: number, top: number, width: number, height: number): Picture {
  return paint(width, height, (x, y) => pixel(picture, left + x, top + y));
}

export function mirror(picture: Picture): Picture {
  return paint(picture.width, picture.height, (x, y) => pixel(picture, picture.width - 1 - x, y));
}

export function stretch(picture: Picture, width: number, height: number): Picture {
  return paint(width, height, (x, y) =>
    pixel(picture, Math.floor((x * picture.width) / width), Math.floor((y * picture.height) / height)),
  );
}

export function enlarge(picture: Picture, times: number): Picture {
  return stretch(picture, picture.width * times, picture.height * times);
}

export function recolour(picture: Picture, change: (colour: Colour) => Colour): Picture {
  return { ...picture, pixels: picture.pixels.map(change) };
}

export function withAlpha(colour: Colour, alpha: number): Colour {
  return alpha ? ((colour & ~0xff) | alpha) >>> 0 : CLEAR;
}

export function channels(colour: Colour): [number, number, number, number] {
  return [colour >>> 24, (colour >>> 16) & 0xff, (colour >>> 8) & 0xff, colour & 0xff];
}

export function greyscale(picture: Picture): Picture {
  return recolour(picture, (colour) => {
    const [red, green, blue, alpha] = channels(colour);
    return Math.round(red * 0.3 + green * 0.59 + blue * 0.11) * 0x01010100 + alpha;
  });
}

/** Plain alpha drawing, as the game's canvas does it. */
function over(below: Colour, above: Colour): Colour {
  const alpha = (above & 0xff) / 0xff;
  if (alpha === 0) return below;
  if (alpha === 1 || below === CLEAR) return above;
  const mixed = (shift: number): number =>
    Math.round(((above >>> shift) & 0xff) * alpha + ((below >>> shift) & 0xff) * (1 - alpha)) << shift;
  return (mixed(24) | mixed(16) | mixed(8) | Math.max(below & 0xff, above & 0xff)) >>> 0;
}

/** Draws on the canvas itself, and returns it. */
export function draw(canvas: Picture, picture: Picture, left = 0, top = 0): Picture {
  for (let y = Math.max(0, top); y < Math.min(canvas.height, top + picture.height); y++) {
    for (let x = Math.max(0, left); x < Math.min(canvas.width, left + picture.width); x++) {
      canvas.pixels[y * canvas.width + x] = over(pixel(canvas, x, y), pixel(picture, x - left, y - top));
    }
  }
  return canvas;
}

/** Puts a line of colour on the clear pixels beside the picture's own. */
export function outline(picture: Picture, colour: Colour): Picture {
  return paint(picture.width, picture.height, (x, y) => {
    const beside =
      pixel(picture, x - 1, y) | pixel(picture, x + 1, y) | pixel(picture, x, y - 1) | pixel(picture, x, y + 1);
    return pixel(picture, x, y) || (beside ? colour : CLEAR);
  });
}

export function times<T>(count: number, make: (at: number) => T): T[] {
  return Array.from({ length: count }, (_, at) => make(at));
}
