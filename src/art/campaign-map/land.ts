// Fills the land round the road with the game's own pieces: rivers, mountains, landmarks and woods.
import { TILE } from '../frames.ts';
import { hash, noise } from '../noise.ts';
import { type Layout, type Point, placeOf, SIGN_HEIGHT } from './layout.ts';
import { THEMES, type Theme, TOWER } from './themes.ts';

/** One square of the land. Rows and columns count from 0, and `x` and `y` are its middle. */
export interface Cell extends Point {
  readonly row: number;
  readonly col: number;
  theme: Theme;
  /** A piece's character, `ROCK` or `TOWER`. */
  piece: string;
  /** How far its middle is from the road and all else that must stay in sight, up to `FAR`. */
  room: number;
  /** Nothing more may be put on it. */
  taken: boolean;
}

export type Land = readonly (readonly Cell[])[];

/** The solid rock behind the walls of a mine. */
export const ROCK = ' ';
const FAR = 4 * TILE;
/** The room that a piece needs beside the road. */
const VERGE = 13;

/** The theme of the chapter that a point is in. Borders wander, except where the road crosses them. */
export function themeAt(layout: Layout, point: Point): Theme {
  const chapter = layout.chapters.findLast(({ entrance }, at) => !at || pastBorder(layout, entrance, point) >= 0);
  return chapter?.theme ?? THEMES.shire;
}

function pastBorder(layout: Layout, entrance: Point, point: Point): number {
  const [border, { along, across }] = [placeOf(layout, entrance), placeOf(layout, point)];
  const wander = Math.sin((across - border.across) / 30) ** 3 * (border.along % 2 ? 17 : -17);
  return along - border.along - wander;
}

export function cellAt(land: Land, { x, y }: Point): Cell | undefined {
  return land[Math.floor(y / TILE)]?.[Math.floor(x / TILE)];
}

function around(land: Land, { row, col }: Pick<Cell, 'row' | 'col'>, reach: number): Cell[] {
  const part = <T>(list: readonly T[], at: number): T[] => list.slice(Math.max(at - reach, 0), at + reach + 1);
  return part(land, row).flatMap((line) => part(line, col));
}

function emptyLand(layout: Layout): Land {
  // A square to spare, so that a river runs off the edge and does not end there.
  const land = Array.from({ length: Math.ceil(layout.height / TILE) + 1 }, (_, row) =>
    Array.from({ length: Math.ceil(layout.width / TILE) + 1 }, (_, col): Cell => {
      const middle = { x: (col + 0.5) * TILE, y: (row + 0.5) * TILE };
      const inSky = middle.y < layout.horizon + 2;
      return { ...middle, row, col, theme: themeAt(layout, middle), piece: '.', room: FAR, taken: inSky };
    }),
  );
  const keepClear = ({ x, y }: Point, radius: number): void => {
    for (const cell of around(land, { row: Math.floor(y / TILE), col: Math.floor(x / TILE) }, FAR / TILE))
      cell.room = Math.min(cell.room, Math.hypot(cell.x - x, cell.y - y) - radius);
  };
  for (const stop of layout.stops) {
    for (const point of stop.road.filter((_, at) => at % 8 === 0)) keepClear(point, 0);
    // Its stars hang below it.
    keepClear({ x: stop.x, y: stop.y + 4 }, 10);
  }
  for (let x = -48; x <= 48; x += TILE) keepClear({ x: layout.mountain.x + x, y: layout.mountain.y - 6 }, 4);
  return land;
}

function put(cell: Cell, piece: string, theme = cell.theme): void {
  Object.assign(cell, { piece, theme, taken: true });
}

/** A river under a bridge, a wall with a gate, or mountains with a pass, between each chapter and the next. A mine has gateposts. */
function addBorders(layout: Layout, cells: readonly Cell[]): void {
  for (const [at, { entrance, theme: after }] of layout.chapters.entries()) {
    const previous = layout.chapters[at - 1];
    if (!previous) continue;
    const before = previous.theme;
    const isRiver = after.border === 'river' && !before.underground;
    const cave = [after, before].find(({ underground }) => underground);
    const outside = [after, before].find(({ underground }) => !underground) ?? THEMES.moor;
    for (const cell of cells) {
      const past = Math.abs(pastBorder(layout, entrance, cell));
      if (isRiver && past <= TILE && cell.y > layout.horizon - TILE / 2) put(cell, '~', before);
      else if (isRiver || cell.taken || past > 1.5 * TILE) continue;
      else if (cell.room < VERGE) continue;
      else if (after.border === 'wall') {
        if (past <= TILE / 2 + 2)
          put(cell, Math.hypot(cell.x - entrance.x, cell.y - entrance.y) < VERGE + TILE ? TOWER : '#', after);
      } else if (cave && past < TILE / 2 && Math.hypot(cell.x - entrance.x, cell.y - entrance.y) < VERGE + TILE)
        put(cell, '#', cave);
      else put(cell, 'M', outside.ruins ? THEMES.moor : outside);
    }
  }
}

/** Walls in the halls that the road runs through. Under the horizon are the mountains that they lie beneath. */
function addCaves(layout: Layout, land: Land): void {
  const isHall = (cell?: Cell): boolean =>
    cell !== undefined &&
    cell.room < (cell.y < layout.horizon + 2.5 * TILE ? VERGE + 4 : 26 + noise(cell.col / 3, cell.row / 3, 4) * 30);
  // A wall shows its face to the south, so only a hall's far side is built. The rest is left as rough rock.
  const facesHall = (cell: Cell): boolean =>
    !isHall(land[cell.row - 1]?.[cell.col]) &&
    around(land, cell, 1).some(
      (next) => next.row > cell.row && next.piece === '.' && next.room < cell.room && isHall(next),
    );
  for (const cell of land.flat()) {
    if (!cell.theme.underground || cell.taken) continue;
    if (cell.y < layout.horizon + 2 + TILE && cell.room >= VERGE) put(cell, 'M', THEMES.moor);
    else if (isHall(cell)) continue;
    else if (facesHall(cell)) put(cell, '#');
    else put(cell, around(land, cell, 1).some(isHall) ? 'M' : ROCK);
  }
}

/** Sets a small map down with its top left on a cell, if all of it is free and in the cell's theme. */
function addLandmark(land: Land, corner: Cell, landmark: string, verge = VERGE + 2): boolean {
  const parts = landmark
    .split(' ')
    .flatMap((line, row) =>
      [...line].map((piece, col) => ({ piece, cell: land[corner.row + row]?.[corner.col + col] })),
    );
  const fits = parts.every(
    ({ cell, piece }) => cell && (piece === '.' || (!cell.taken && cell.room >= verge && cell.theme === corner.theme)),
  );
  if (!fits) return false;
  const built = parts.flatMap(({ cell, piece }) => (cell && piece !== '.' ? [{ cell, piece }] : []));
  for (const { cell, piece } of built) put(cell, piece);
  for (const { cell } of built) for (const next of around(land, cell, 1)) next.taken = true;
  return true;
}

/** Each stop gets the next of its theme's landmarks that fits, as near to it as it can be. */
function addLandmarks(layout: Layout, land: Land): void {
  const used = new Map<Theme, number>();
  for (const stop of layout.stops) {
    const theme = themeAt(layout, stop);
    const distance = ({ x, y }: Point): number => Math.hypot(x + TILE - stop.x, y + TILE / 2 - stop.y);
    const sites = around(land, { row: Math.floor(stop.y / TILE), col: Math.floor(stop.x / TILE) }, 4)
      .filter((cell) => cell.theme === theme && cell.y > layout.horizon + TILE)
      .sort((a, b) => distance(a) - distance(b));
    for (let tries = 0; tries < 3; tries++) {
      const turn = used.get(theme) ?? 0;
      used.set(theme, turn + 1);
      const landmark = theme.landmarks[turn % theme.landmarks.length] as string;
      if (sites.some((site) => addLandmark(land, site, landmark))) break;
    }
  }
}

/** Woods and mountains grow in patches, and thicken away from the road. */
function wildPiece({ row, col, room, theme }: Cell): string {
  const remoteness = (room / FAR - 0.55) * 0.4;
  const random = hash(col, row, 12);
  if (room > VERGE + 8 && theme.peaks && noise(col / 3, row / 2, 10) < theme.peaks + remoteness) return 'M';
  if (noise(col / 3, row / 3, 11) * 0.75 + random * 0.25 < theme.woods + remoteness * theme.woods * 2)
    return theme.ruins?.[Math.floor(hash(col, row, 15) * theme.ruins.length * 1.3)] ?? 'T';
  return random < 0.05 ? 'T' : random > 0.93 ? 'u' : '.';
}

export function landOf(layout: Layout): Land {
  const land = emptyLand(layout);
  const cells = land.flat();
  const start = layout.chapters[0]?.entrance as Point;
  const corner = layout.upright ? { x: start.x - 2 * TILE, y: start.y - 3 * TILE } : { x: TILE, y: start.y - 2 * TILE };
  const home = cellAt(land, corner);
  if (home) addLandmark(land, home, 'bb bb', 0);
  addBorders(layout, cells);
  addCaves(layout, land);
  const underSign = (cell: Cell): boolean =>
    layout.chapters.some(
      ({ sign }) => Math.abs(cell.x - sign.x) < sign.width / 2 + 4 && Math.abs(cell.y - sign.y) < SIGN_HEIGHT,
    );
  // A wood may lie behind a chapter's name, but a landmark would be wasted there.
  const hidden = cells.filter((cell) => !cell.taken && underSign(cell));
  for (const cell of hidden) put(cell, cell.room >= VERGE + 2 ? wildPiece(cell) : '.');
  addLandmarks(layout, land);
  for (const cell of cells) if (!cell.taken && cell.room >= VERGE + 2) put(cell, wildPiece(cell));
  return land;
}
