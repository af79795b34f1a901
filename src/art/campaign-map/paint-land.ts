import { autotile, type Layer, type Tiling } from '../autotile.ts';
import { TILE, type TileSet } from '../frames.ts';
import { hash, noise } from '../noise.ts';
import { SOIL_BANDS, type SoilBand } from '../regions.ts';
import { OLD_STONE, tower } from '../story/scenery.ts';
import { tileOf, variantOf } from '../tiles.ts';
import { type Brush, centre, oval, paintPixels, rampAt, stand } from './brush.ts';
import { type Cell, type Land, ROCK, themeAt } from './land.ts';
import type { Layout } from './layout.ts';
import { SOILS, type Theme, TOWER } from './themes.ts';

/** Paints the land in the steps that the sky and the road go between. */
export class LandPainter {
  readonly #brush: Brush;
  readonly #layout: Layout;
  readonly #land: Land;
  readonly #cells: readonly Cell[];
  readonly #terrain: string[];
  readonly #tilings = new Map<Theme, Tiling>();

  constructor(brush: Brush, layout: Layout, land: Land) {
    this.#brush = brush;
    this.#layout = layout;
    this.#land = land;
    this.#cells = land.flat();
    // Trees are left out, since they are set off the grid.
    this.#terrain = land.map((line) =>
      line.map(({ piece }) => (['T', ROCK, TOWER].includes(piece) ? '.' : piece)).join(''),
    );
  }

  /** Soil, and all that lies flat on it. */
  ground(): void {
    for (const cell of this.#cells) {
      this.#soil(cell);
      const inRock = cell.piece === ROCK;
      if (inRock) this.#tile(variantOf('wild-rock', hash(cell.col, cell.row)), cell);
      else this.#layer('under', cell);
      this.#snow(cell);
    }
    const pools = this.#cells.filter(({ piece }) => piece === '~');
    for (const { x, y } of pools.filter(({ theme }) => theme.look === 'mordor')) {
      for (const radius of [14, 20]) oval(this.#brush, 'blood', x, y, radius, radius - 2, 0.13);
    }
    for (const cell of pools) this.#layer('piece', cell);
  }

  /** All that stands up, from the back to the front. */
  pieces(): void {
    for (const cell of this.#cells) {
      const { piece, row, col } = cell;
      const above = this.#land[row - 1]?.[col];
      if (piece === 'T') this.#tree(cell);
      else if (piece === TOWER) this.#tower(cell);
      else if (piece !== '~') this.#layer('piece', cell);
      // A peak's top is in the square above, but is in the peak's own look.
      if (piece === 'M' && above) this.#layer('top', above, cell.theme);
      const isTrimmed =
        piece === '#' || (piece === '~' && cell.room > TILE / 2 + 4 && cell.y > this.#layout.horizon + TILE);
      if (isTrimmed && this.#land[row + 1]?.[col]?.piece !== 'M') this.#layer('top', cell);
    }
  }

  /** Torches, mist, sparks and butterflies. */
  props(): void {
    const brush = this.#brush;
    for (const { x, y, row, col, piece, theme } of this.#cells) {
      if (y < this.#layout.horizon + TILE) continue;
      const random = hash(col, row, 9);
      const isWall = (down: number, right: number): boolean => this.#land[row + down]?.[col + right]?.piece === '#';
      if (piece === 'f') stand(brush, 'fountain-0', x, y + 9);
      if (theme.underground && piece === '#' && !isWall(1, 0) && (col % 2 || !(isWall(0, -1) || isWall(0, 1)))) {
        centre(brush, 'glow-torch', x, y + 8);
        centre(brush, 'torch-0', x, y + 1);
      }

      if (theme.look === 'mordor' && random < 0.12) centre(brush, 'spark-2', x, y);
      if (theme.look === 'moor' && !theme.snowy && random < 0.09) centre(brush, 'mist', x, y);
      if (theme.look === 'shire' && piece === '.' && random < 0.04) centre(brush, 'butterfly-0', x, y);
    }
  }

  /** The flowers that come up in Mordor once the Ring is gone, thickest near the Mountain. */
  flowers(): void {
    const { mountain, horizon } = this.#layout;
    for (const { x, y, row, col, piece, theme } of this.#cells) {
      const far = Math.hypot(x - mountain.x, y - mountain.y) / 400;
      if (theme.look === 'mordor' && piece === '.' && y > horizon + TILE && hash(col, row, 16) < 0.7 - far)
        centre(this.#brush, col % 2 ? 'bloom-0' : 'bloom-1', x + hash(col, row) * 8 - 4, y + hash(row, col) * 6 - 3);
    }
  }

  /** Soil is chosen at a square's corners, as on the board, so that its borders run across squares. */
  #soil(cell: Cell): void {
    const corners = [0, 1, 2, 3].map((corner) => {
      const [col, row] = [cell.col + (corner & 1), cell.row + (corner >> 1)];
      const { soils } = themeAt(this.#layout, { x: col * TILE, y: row * TILE });
      return SOILS.indexOf(soils[noise(col / 4, row / 3, 3) + hash(col, row, 2) * 0.3 < 0.65 ? 0 : 1]);
    });
    const lowest = Math.min(...corners);
    this.#tile(variantOf(`soil-${SOILS[lowest]}` as TileSet, hash(cell.col, cell.row, 1) ** 2), cell);
    for (const level of new Set(corners.filter((each) => each > lowest).sort())) {
      const covered = corners.reduce((mask, each, at) => mask | (each >= level ? 1 << at : 0), 0);
      const soil = SOILS[Math.max(level, SOILS.indexOf('grass'))];
      this.#tile(tileOf(`soil-${soil}-blend` as TileSet, covered - 1), cell);
    }
  }

  /** Drifts, which thin out toward the borders of a snowy land. */
  #snow({ x: middleX, y: middleY }: Cell): void {
    const [left, top, right, bottom] = [middleX - TILE / 2, middleY - TILE / 2, middleX + TILE / 2, middleY + TILE / 2];
    const snowAt = (x: number, y: number): number => Number(themeAt(this.#layout, { x, y }).snowy ?? 0);
    const [a, b, c, d] = [snowAt(left, top), snowAt(right, top), snowAt(left, bottom), snowAt(right, bottom)];
    if (a + b + c + d === 0) return;
    paintPixels(this.#brush, { left, top, right, bottom }, (x, y) => {
      const [across, down] = [(x - left) / TILE, (y - top) / TILE];
      const cover = (a + (b - a) * across) * (1 - down) + (c + (d - c) * across) * down;
      const depth = cover * 0.9 - noise(x / 20, y / 9, 3) * 0.75 - noise(x / 4, y / 3, 4) * 0.25;
      return depth > 0 && rampAt(['stone', 'mist', 'mist', 'white', 'white'], depth * 1.7 + 0.1, x, y);
    });
  }

  #tower({ x, y, row, col }: Cell): void {
    const [height, broken] = [26 + Math.round(hash(col, row) * 8), hash(col, row, 1) < 0.5 ? 9 : -9];
    oval(this.#brush, 'ink', x + 2, y + 7, 9, 3, 0.3);
    tower(this.#brush, { x, base: y + 8, width: 14, height, stone: OLD_STONE, broken });
  }

  #tree({ x, y, row, col, theme }: Cell): void {
    const [, { tree }] = SOIL_BANDS[theme.look][0] as SoilBand;
    const random = hash(col, row);
    const left = Math.round(x - TILE / 2 + (row % 2 ? 3 : -3) + hash(col, row, 13) * 4 - 2);
    const top = Math.round(y - TILE / 2 + hash(col, row, 14) * 6 - 2);
    this.#brush.tile(variantOf(`tree-${tree}-top`, random), left, top - TILE);
    this.#brush.tile(variantOf(`tree-${tree}`, random), left, top);
  }

  #layer(layer: Layer, cell: Cell, theme = cell.theme): void {
    const tiling = this.#tilings.get(theme) ?? autotile(this.#terrain, theme.look);
    this.#tilings.set(theme, tiling);
    this.#tile(tiling.tiles(cell.row + 1, cell.col + 1)[layer], cell);
  }

  #tile(index: number, { row, col }: Cell): void {
    if (index >= 0) this.#brush.tile(index, col * TILE, row * TILE);
  }
}
