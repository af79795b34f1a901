import { type Picture, pixel } from './picture.ts';

export type Corner = readonly [x: number, y: number];

/** The corners of each loop round a picture's pixels: clockwise round a shape, and the other way round a hole. */
export function contours(picture: Picture): Corner[][] {
  const edges: [from: Corner, to: Corner][] = [];
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      if (!pixel(picture, x, y)) continue;
      const side = (right: number, down: number, from: Corner, to: Corner): void => {
        if (!pixel(picture, x + right, y + down)) edges.push([from, to]);
      };
      side(0, -1, [x, y], [x + 1, y]);
      side(1, 0, [x + 1, y], [x + 1, y + 1]);
      side(0, 1, [x + 1, y + 1], [x, y + 1]);
      side(-1, 0, [x, y + 1], [x, y]);
    }
  }
  const loops: Corner[][] = [];
  while (edges.length > 0) {
    const loop: Corner[] = [];
    for (let next = 0; next >= 0; ) {
      const [[from, [x, y]]] = edges.splice(next, 1) as [[Corner, Corner]];
      loop.push(from);
      next = edges.findIndex(([start]) => start[0] === x && start[1] === y);
    }
    loops.push(loop.filter((_, at) => turns(loop.at(at - 1) as Corner, loop[(at + 1) % loop.length] as Corner)));
  }
  return loops;
}

function turns(before: Corner, after: Corner): boolean {
  return before[0] !== after[0] && before[1] !== after[1];
}

/** The same loops as the `d` of an SVG path. */
export function pathOf(picture: Picture): string {
  const step = ([x, y]: Corner, at: number, loop: readonly Corner[]): string => {
    const last = loop[at - 1];
    if (!last) return `M${x} ${y}`;
    return last[1] === y ? `h${x - last[0]}` : `v${y - last[1]}`;
  };
  return contours(picture)
    .map((loop) => `${loop.map(step).join('')}z`)
    .join('');
}
