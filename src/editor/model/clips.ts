// Pure changes to a rectangle of a map: lifting it off, flipping it and putting it down.
import { charAt, type Grid, sizeOf } from '../../engine/grid.ts';
import { type Char, GROUND, isChar, kindOf } from '../../engine/pieces.ts';
import type { Place, Square } from '../../engine/squares.ts';
import { paint } from './map-edits.ts';
import { hasHero, withoutHero } from './map-search.ts';
import { type LinkedMaps, type Passage, partnersOf, passageAt, unusedLabels } from './passages.ts';
import { contains, type Rectangle, squaresIn } from './rectangles.ts';

/** A rectangle of pieces that is on no map. Its passages' squares count from its own top left. */
export interface Clip {
  readonly rows: Grid;
  readonly passages: readonly (Square & { readonly label: string })[];
}

/** A clip that is held over the maps, so that what it covers comes back when it moves on. */
export interface Floating {
  readonly under: LinkedMaps;
  readonly clip: Clip;
  readonly isPasted: boolean;
}

/** A clip for pasting, into any quest. */
export interface Copy {
  readonly clip: Clip;
  /** By label, where each passage led, unless its partner is in the clip. */
  readonly partners: ReadonlyMap<string, Place>;
}

export interface Placed extends LinkedMaps {
  readonly covered: readonly Char[];
  readonly offEdge: readonly Char[];
  /** Whether the clip's hero was left out, because the quest has one. */
  readonly leftHeroOut: boolean;
}

export type Flip = 'left-right' | 'top-bottom';

/** Takes a rectangle that lies within an area, and leaves ground. */
export function lift({ maps, passages }: LinkedMaps, area: number, rectangle: Rectangle): Floating {
  const [top, left] = [rectangle.row - 1, rectangle.col - 1];
  const isInside = (passage: Passage): boolean => passage.area === area && contains(rectangle, passage);
  return {
    under: {
      maps: paint(maps, area, squaresIn(rectangle), GROUND),
      passages: passages.filter((each) => !isInside(each)),
    },
    clip: {
      rows: (maps[area] ?? []).slice(top, top + rectangle.rows).map((line) => line.slice(left, left + rectangle.cols)),
      passages: passages.filter(isInside).map(({ row, col, label }) => ({ row: row - top, col: col - left, label })),
    },
    isPasted: false,
  };
}

export function flip({ rows, passages }: Clip, way: Flip): Clip {
  const size = sizeOf(rows);
  if (way === 'top-bottom') {
    return { rows: rows.toReversed(), passages: passages.map((each) => ({ ...each, row: size.rows + 1 - each.row })) };
  }
  return {
    rows: rows.map((line) => [...line].reverse().join('')),
    passages: passages.map((each) => ({ ...each, col: size.cols + 1 - each.col })),
  };
}

export function copyOf({ under, clip }: Floating): Copy {
  const labels = new Set(clip.passages.map(({ label }) => label));
  const partners = under.passages.filter(({ label }) => labels.has(label));
  return { clip, partners: new Map(partners.map((partner) => [partner.label, partner])) };
}

/** A pair within the copy stays a pair. A passage whose old partner is waiting, as after a cut, goes back to it. */
export function paste(under: LinkedMaps, { clip, partners }: Copy): Floating {
  const unused = unusedLabels(under.passages);
  const paired = partnersOf(under.passages);
  const waiting = under.passages.filter((each) => !paired.has(each));
  const newLabels = new Map<string, string | undefined>();
  const seen = new Set<string>();
  for (const { label } of clip.passages) {
    const partner = partners.get(label);
    newLabels.set(label, seen.has(label) ? unused() : partner && passageAt(waiting, partner)?.label);
    seen.add(label);
  }
  // A passage with no label here is new to the quest, as if it had been painted.
  const passages = clip.passages.flatMap((each) => {
    const label = newLabels.get(each.label);
    return label ? [{ ...each, label }] : [];
  });
  return { under, clip: { rows: clip.rows, passages }, isPasted: true };
}

/** The maps with the clip's top left square on `corner`. The clip may hang over the area's edge. */
export function place({ under, clip, isPasted }: Floating, area: number, corner: Square): Placed {
  const rectangle = { ...corner, ...sizeOf(clip.rows) };
  const squares = squaresIn(rectangle);
  const map = under.maps[area] ?? [];
  const leftHeroOut = isPasted && hasHero([clip.rows]) && hasHero(paint(under.maps, area, squares, GROUND));
  const pieces = (leftHeroOut ? withoutHero(clip.rows) : clip.rows).join('');
  const placed = map.map((line) => line.split(''));
  const [covered, offEdge]: [Char[], Char[]] = [[], []];
  squares.forEach((square, index) => {
    const [piece, old] = [pieces[index] as Char, charAt(map, square)];
    if (!old) offEdge.push(piece);
    else {
      (placed[square.row - 1] as string[])[square.col - 1] = piece;
      // One passage is not as good as another: it leads somewhere else.
      if (isChar(old) && (old !== piece || kindOf(old) === 'passage')) covered.push(old);
    }
  });
  const moved = clip.passages.map(({ row, col, label }) => {
    return { area, row: corner.row + row - 1, col: corner.col + col - 1, label };
  });
  return {
    maps: under.maps.with(
      area,
      placed.map((chars) => chars.join('')),
    ),
    passages: [...under.passages.filter((each) => each.area !== area || !contains(rectangle, each)), ...moved],
    covered: covered.filter((char) => char !== GROUND),
    offEdge: offEdge.filter((char) => char !== GROUND),
    leftHeroOut,
  };
}
