// Where everything on the journey map lies, in art pixels. The road runs rightward on a wide screen, and up an upright one.
import type { Look } from '../../engine/quest.ts';
import { TILE } from '../frames.ts';
import type { Place } from './curve.ts';
import { planRoad, SIDE_LANE, type StopOutline } from './road-plan.ts';
import { type Theme, themeOf } from './themes.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Chapter<Stop = StopOutline> {
  readonly name: string;
  readonly look: Look;
  readonly stops: readonly Stop[];
}

/** The part of the map that is on screen at once. */
export interface View {
  readonly width: number;
  readonly height: number;
  readonly upright: boolean;
  /** How much of its bottom is hidden, which the road of a wide map keeps out of. */
  readonly covered: number;
}

export interface PlacedStop<Stop = StopOutline> extends Point {
  readonly stop: Stop;
  readonly chapter: number;
  /** The road that leads to it, as points at most a pixel apart. */
  readonly road: readonly Point[];
}

export interface PlacedChapter {
  readonly theme: Theme;
  /** Where the road enters it. */
  readonly entrance: Point;
  /** The middle of its name, and about how wide that is. */
  readonly sign: Point & { readonly width: number };
}

export interface Layout<Stop = StopOutline> {
  readonly width: number;
  readonly height: number;
  readonly upright: boolean;
  /** The `y` at which the sky ends. */
  readonly horizon: number;
  /** In the order in which they lie along the land. */
  readonly stops: readonly PlacedStop<Stop>[];
  readonly chapters: readonly PlacedChapter[];
  /** The middle of Mount Doom's base. */
  readonly mountain: Point;
}

/** The side of a stop's button. */
export const STOP_SIZE = 24;
export const SIGN_HEIGHT = 16;
/** The most that the road swings from side to side. */
const MAX_SWING = 150;
/** From the last stop to Mount Doom's base. */
const FOOT = 14;

export function layOut<Stop extends StopOutline>(chapters: readonly Chapter<Stop>[], view: View): Layout<Stop> {
  const { upright } = view;
  const breadth = upright ? view.width : view.height;
  const horizon = upright ? 84 : Math.round(Math.min(Math.max((breadth - view.covered) * 0.36 - 22, 30), 72));
  // On a wide map, the chapters' names have a lane of their own under the horizon.
  const [first, last] = upright ? [30, breadth - 30] : [horizon + 30, breadth - view.covered - 18];
  const swing = Math.min(Math.max(last - first, 2 * SIDE_LANE), MAX_SWING);
  const [near, far] = [(first + last - swing) / 2, (first + last + swing) / 2];
  // Along the middle of a line of squares, so that it passes close by the hero's door.
  const start = { along: 48, across: (Math.floor((near + swing * 0.45) / TILE) + 0.5) * TILE };
  const plan = planRoad(
    chapters.map(({ stops }) => stops),
    { start, near, far, leadIn: upright ? 58 : 0, finish: upright ? breadth / 2 : near + 16 },
  );

  const end = plan.stops.at(-1)?.place ?? (plan.entrances[0] as Place);
  const length = Math.max(end.along + (upright ? FOOT + horizon + 22 : 100), upright ? view.height : view.width);
  const pointOf = ({ along, across }: Place): Point =>
    upright ? { x: across, y: length - along } : { x: along, y: across };

  function signOf(name: string, { along, across }: Place, chapter: number): PlacedChapter['sign'] {
    const width = 6 * name.length + 12;
    if (!upright) return { ...pointOf({ along: along + (chapter ? 30 : 60) + width / 2, across: horizon + 5 }), width };
    const beside = across + (chapter && across > breadth / 2 ? -1 : 1) * (width / 2 + 12);
    const inView = Math.min(Math.max(beside, width / 2), breadth - width / 2);
    return { ...pointOf({ along: along + (chapter ? 30 : 18), across: inView }), width };
  }

  const goal = pointOf(plan.stops.findLast(({ stop }) => stop.parent === undefined)?.place ?? end);
  return {
    width: upright ? breadth : length,
    height: upright ? length : breadth,
    upright,
    horizon,
    stops: plan.stops.map(({ place, road, ...rest }) => ({ ...rest, ...pointOf(place), road: road.map(pointOf) })),
    chapters: chapters.map(({ name, look }, at) => {
      const entrance = plan.entrances[at] as Place;
      return { theme: themeOf({ name, look }), entrance: pointOf(entrance), sign: signOf(name, entrance, at) };
    }),
    mountain: { x: goal.x, y: goal.y - FOOT },
  };
}

/** How far along the journey a point is, and how far across the land. */
export function placeOf({ upright, height }: Layout, { x, y }: Point): Place {
  return upright ? { along: height - y, across: x } : { along: x, across: y };
}
