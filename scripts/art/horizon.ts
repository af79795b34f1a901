import { noise } from '../../src/art/noise.ts';
import type { Frames } from './pack.ts';
import { blank, CLEAR, type Picture, paint } from './picture.ts';
import type { Source } from './source.ts';

export function horizonFrames(source: Source): Frames {
  return {};
}
