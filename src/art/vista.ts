import type { Grid } from '../engine/grid.ts';
import type { Look } from '../engine/quest.ts';
import { type FrameName, TILE } from './frames.ts';

export interface VistaSprite {
  readonly frame: FrameName;
  readonly x: number;
  readonly y: number;
  /** When given, the frame is stretched to this size. */
  readonly width?: number;
  readonly height?: number;
  readonly flip?: boolean;
}

export interface Vista {
  sprites(beat: number): readonly VistaSprite[];
  readonly land: { readonly terrain: Grid; readonly look: Look; readonly x: number; readonly y: number };
}

export function vista(width: number, height: number): Vista {
  const y = Math.round(height / 2);
  const terrain = Array.from({ length: Math.ceil((height - y) / TILE) }, () => '.'.repeat(Math.ceil(width / TILE)));
  return {
    land: { terrain, look: 'middle-earth', x: 0, y },
    sprites: () => [{ frame: 'dot-night', x: 0, y: 0, width, height: y }],
  };
}
