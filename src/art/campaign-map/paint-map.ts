import type { Brush } from './brush.ts';
import { landOf } from './land.ts';
import type { Layout, PlacedStop } from './layout.ts';
import { LandPainter } from './paint-land.ts';
import { paintRoad } from './paint-road.ts';
import { paintFallenMountain, paintMountDoom, paintSky } from './paint-sky.ts';
import { type PlayedStop, paintStop } from './paint-stops.ts';

/** Paints the whole journey map, but for its words, as it is before or after the Ring's end. */
export function paintMap(brush: Brush, layout: Layout<PlayedStop>, when: 'before' | 'after' = 'before'): void {
  const land = landOf(layout);
  const painter = new LandPainter(brush, layout, land);
  painter.ground();
  if (when === 'after') painter.flowers();
  paintSky(brush, layout);
  paintRoad<PlacedStop<PlayedStop>>(brush, layout, land, ({ stop }) => stop.current || stop.stars > 0);
  painter.pieces();
  painter.props();
  (when === 'before' ? paintMountDoom : paintFallenMountain)(brush, layout);
  for (const stop of layout.stops) paintStop(brush, stop);
}
