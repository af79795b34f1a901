import { hash, noise } from '../noise.ts';
import type { Brush, Colour } from './brush.ts';
import { cellAt, type Land, themeAt } from './land.ts';
import type { Layout, PlacedStop, Point } from './layout.ts';

/** Half the width of the main road, and of a side path. */
const MAIN = 4.2;
const SIDE = 2.4;
/** The distance from one dot of the travelled road to the next. */
const DOT_GAP = 5;

interface RoadPixel extends Point {
  /** How far inside the road's edge it is. */
  readonly depth: number;
  readonly travelled: boolean;
}

function pixelsOf<Stop extends PlacedStop>(stops: readonly Stop[], isReached: (stop: Stop) => boolean): RoadPixel[] {
  const pixels = new Map<number, RoadPixel>();
  for (const stop of stops) {
    const [half, travelled] = [stop.stop.parent === undefined ? MAIN : SIDE, isReached(stop)];
    for (const point of stop.road.filter((_, at) => at % 2 === 0)) {
      for (let y = Math.floor(point.y - half - 1); y < point.y + half + 1; y++) {
        for (let x = Math.floor(point.x - half - 1); x < point.x + half + 1; x++) {
          const depth = half - Math.sqrt((x + 0.5 - point.x) ** 2 + (y + 0.5 - point.y) ** 2);
          const key = y * 0x4000 + x;
          if (depth > (pixels.get(key)?.depth ?? -1.6)) pixels.set(key, { x, y, depth, travelled });
        }
      }
    }
  }
  return [...pixels.values()];
}

function colourOf({ x, y, depth, travelled }: RoadPixel, layout: Layout, land: Land): Colour | undefined {
  if (cellAt(land, { x, y })?.piece === '~') {
    // A bridge: planks between two rails.
    if (depth < 0) return 'umber';
    return (layout.upright ? y : x) % 4 === 0 ? 'bark' : depth < 1 ? 'sand' : 'wood';
  }
  const worn = depth + (noise(x / 3, y / 3, 5) - 0.5) * 1.4;
  const [surface, edge] = themeAt(layout, { x, y }).road;
  if (worn < -0.9) return undefined;
  if (worn < 0.2) return travelled ? 'bark' : edge;
  const pebble = hash(x >> 1, y, 6) < 0.03;
  if (travelled) return pebble || worn < 1 ? 'sand' : 'parchment';
  return pebble ? edge : surface;
}

/** The road to a stop that has been reached is pale, with a dotted line down it. */
export function paintRoad<Stop extends PlacedStop>(
  brush: Brush,
  layout: Layout & { readonly stops: readonly Stop[] },
  land: Land,
  isReached: (stop: Stop) => boolean,
): void {
  const stops: readonly Stop[] = layout.stops;
  for (const pixel of pixelsOf(stops, isReached)) {
    const colour = colourOf(pixel, layout, land);
    if (colour) brush.fill(colour, pixel.x, pixel.y);
  }
  for (const { road } of stops.filter(isReached)) {
    let last = road[0] as Point;
    for (const point of road) {
      if (Math.hypot(point.x - last.x, point.y - last.y) < DOT_GAP) continue;
      brush.fill('blood', Math.round(point.x) - 1, Math.round(point.y) - 1, 2, 2);
      last = point;
    }
  }
}
