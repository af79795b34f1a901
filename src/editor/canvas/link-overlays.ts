// Shows where each passage leads: a line to its partner, or the name of its partner's area. In device pixels.
import { PALETTE } from '../../art/palette.ts';
import type { Square } from '../../engine/squares.ts';
import { type Passage, partnersOf } from '../model/passages.ts';
import type { Camera, Point } from './camera.ts';

/** With more passages than this in an area, their lines would hide the map. Their labels still show. */
const MAX_SHOWN = 200;
/** In CSS pixels. */
const FONT_SIZE = 11;
const MAX_NAME_LENGTH = 14;

function centreOf(camera: Camera, square: Square): Point {
  const { x, y } = camera.cornerOf(square);
  return { x: x + camera.squareSize / 2, y: y + camera.squareSize / 2 };
}

function drawLine(context: CanvasRenderingContext2D, from: Point, to: Point): void {
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
  for (const [style, width] of [[`${PALETTE.ink}a0`, 4] as const, [PALETTE.sky, 2] as const]) {
    context.strokeStyle = style;
    context.lineWidth = width * devicePixelRatio;
    context.stroke();
  }
}

/** `top` is the middle of the top edge of the passage's square. */
function drawName(context: CanvasRenderingContext2D, name: string, top: Point): void {
  const letters = [...name];
  const text = letters.length > MAX_NAME_LENGTH ? `${letters.slice(0, MAX_NAME_LENGTH - 1).join('')}…` : name;
  const size = FONT_SIZE * devicePixelRatio;
  context.font = `bold ${size}px ${getComputedStyle(context.canvas).getPropertyValue('--text')}`;
  const [width, height] = [context.measureText(text).width + size / 2, size * 1.25];
  const y = top.y < 0 ? top.y : Math.max(0, top.y - height * 0.75);
  context.fillStyle = PALETTE.ink;
  context.fillRect(top.x - width / 2, y, width, height);
  context.fillStyle = PALETTE.sky;
  context.textAlign = 'center';
  context.fillText(text, top.x, y + size * 0.95);
}

/** The passages of an area whose links are drawn, each with its partner. */
export function shownLinks(passages: readonly Passage[], area: number): [Passage, Passage][] {
  const links = [...partnersOf(passages)].filter(([passage]) => passage.area === area);
  return links.length > MAX_SHOWN ? [] : links;
}

export function drawLinks(
  context: CanvasRenderingContext2D,
  camera: Camera,
  passages: readonly Passage[],
  area: number,
  areaNames: readonly string[],
): void {
  const drawn = new Set<string>();
  for (const [passage, partner] of shownLinks(passages, area)) {
    const { x, y } = centreOf(camera, passage);
    if (partner.area !== area) drawName(context, areaNames[partner.area] ?? '', { x, y: y - camera.squareSize / 2 });
    else if (!drawn.has(passage.label)) drawLine(context, { x, y }, centreOf(camera, partner));
    drawn.add(passage.label);
  }
}
