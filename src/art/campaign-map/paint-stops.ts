// The markers on the road. They are drawn here, and not in the atlas, which every player must load first.
import { actorFrame } from '../actors.ts';
import { type Brush, type Colour, centre, oval, stand } from './brush.ts';
import type { PlacedStop } from './layout.ts';
import type { StopOutline } from './road-plan.ts';

/** A stop, with what the player has done there. */
export interface PlayedStop extends StopOutline {
  readonly stars: number;
  /** The hero stands here. */
  readonly current: boolean;
}

const STAR = '...a... ..aab.. aaabbbb .abbbb. ..bbb.. .bb.bb. .c...c.';
const NO_STAR = '. . ...b ..bbb ...b';
const FLAG =
  '.k....... kSkkkkk.. kSaaaabk. kSabbbbck kSbbccck. kSkkkkk.. kSk...... kSk...... kSk...... kSk...... kSk......';

type Ramp = readonly [light: Colour, middle: Colour, dark: Colour];
const GOLD: Ramp = ['flame', 'gold', 'ember'];
const RED: Ramp = ['ember', 'blood', 'wine'];
const PURPLE: Ramp = ['rose', 'mauve', 'plum'];
const BLUE: Ramp = ['sky', 'deep', 'night'];
const GREY: Ramp = ['stone', 'steel', 'slate'];

/** Rows of pixels, in which `a`, `b` and `c` are the ramp's colours. */
function paintRows(brush: Brush, rows: string, [a, b, c]: Ramp, left: number, top: number): void {
  const colours: Readonly<Record<string, Colour>> = { a, b, c, k: 'ink', S: 'sand' };
  for (const [y, row] of rows.split(' ').entries()) {
    for (const [x, letter] of [...row].entries()) if (colours[letter]) brush.fill(colours[letter], left + x, top + y);
  }
}

/** A round stone, smaller on a side path. Once won it is blue, flies a flag and has its stars beneath it. */
export function paintStop(brush: Brush, { x, y, stop: { stars, current, parent } }: PlacedStop<PlayedStop>): void {
  const [light, middle, dark] = current ? GOLD : stars ? BLUE : parent === undefined ? RED : PURPLE;
  const [wide, tall] = parent === undefined ? [9, 7] : [8, 6];
  if (current) centre(brush, 'glow-torch', x, y);
  if (stars && !current) paintRows(brush, FLAG, GOLD, x + 3, y - tall - 9);
  oval(brush, 'ink', x + 1, y + 3, wide + 1, tall + 1, 0.3);
  for (const down of [0, 2]) oval(brush, 'ink', x, y + down, wide + 1, tall + 1);
  oval(brush, dark, x, y + 2, wide, tall);
  oval(brush, light, x, y, wide, tall);
  oval(brush, middle, x, y + 1, wide - 1, tall - 1);
  if (stars) {
    brush.fill('ink', x - 14, y + 8, 27, 7);
    brush.fill('ink', x - 13, y + 7, 25, 9);
    for (const star of [1, 2, 3]) {
      const earned = star <= stars;
      paintRows(brush, earned ? STAR : NO_STAR, earned ? GOLD : GREY, x - 20 + star * 8, y + 8);
    }
  }
  if (!current) return;
  stand(brush, 'shadow', x, y + 4);
  stand(brush, actorFrame('H', 'idle', 0, false), x, y + 3);
}
