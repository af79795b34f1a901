// Winds a road through the chapters' stops. Every stop lies farther along than the one before it, and the road only
// goes onward, which is why stops cannot overlap nor roads cross.
import { hash } from '../noise.ts';
import { bendTo, curveThrough, type Place } from './curve.ts';

export interface StopOutline {
  readonly id: string;
  /** For a stop on a side path: the stop that it hangs off, in the same chapter. */
  readonly parent?: string | undefined;
}

export interface PlannedStop<Stop> {
  readonly stop: Stop;
  readonly chapter: number;
  readonly place: Place;
  /** The road to it: from its parent, from the main road's last stop, or from the start. */
  readonly road: readonly Place[];
}

export interface RoadPlan<Stop> {
  /** In the order in which they lie along the land. */
  readonly stops: readonly PlannedStop<Stop>[];
  /** Where the road enters each chapter. It runs straight there, for a bridge or a pass. */
  readonly entrances: readonly Place[];
}

/** The room that the road has. */
export interface RoadBounds {
  /** The road runs straight in from the edge of the land to here. */
  readonly start: Place;
  /** The least and the most `across` of a stop. They must be at least twice `SIDE_LANE` apart. */
  readonly near: number;
  readonly far: number;
  /** From a chapter's entrance to its first stop. */
  readonly leadIn: number;
  /** The `across` of the main road's last stop. */
  readonly finish: number;
}

/** How far a side path lies from the main road. */
export const SIDE_LANE = 34;
/** The least `along` between two stops, which is more than a stop's button is wide. */
const MIN_STEP = 26;
/** The usual distance between two stops. */
const SPACING = 45;
/** Half the straight stretch at a chapter's entrance. */
const STRAIGHT = 18;

/** The side paths that leave a stop of the main road, each from its first stop to its last. */
function sidePathsOf<Stop extends StopOutline>(main: Stop, stops: readonly Stop[]): Stop[][] {
  const children = ({ id }: Stop, most: number): Stop[] => {
    const found = stops.filter(({ parent }) => parent === id);
    if (found.length > most) throw new Error(`${found.length} side paths leave ${id}. The map has room for ${most}.`);
    return found;
  };
  const pathFrom = (stop: Stop): Stop[] => [stop, ...children(stop, 1).flatMap(pathFrom)];
  return children(main, 2).map(pathFrom);
}

export function planRoad<Stop extends StopOutline>(
  chapters: readonly (readonly Stop[])[],
  { start, near, far, leadIn, finish }: RoadBounds,
): RoadPlan<Stop> {
  const [middle, swing] = [(near + far) / 2, (far - near) / 2];
  const finalStop = chapters.flat().findLast(({ parent }) => parent === undefined);
  const waypoints: Place[] = [{ ...start, along: 0 }];
  const entrances: Place[] = [];
  /** A stop of the main road gets its road at the end, from the waypoints `between` it and the one before. */
  const planned: (PlannedStop<Stop> & { between?: [number, number] })[] = [];
  let [phase, lastMain] = [-0.9, 0];

  const here = (): Place => waypoints.at(-1) as Place;
  function goOn(distance: number, across = here().across): Place {
    waypoints.push({ along: here().along + Math.round(distance), across: Math.round(across) });
    return here();
  }

  function addMainStop(stop: Stop, chapter: number, paths: number): Place {
    phase += 0.8 + hash(planned.length, 1) * 0.55;
    // With a side path on each hand, only the middle has room.
    let across = paths > 1 ? middle : middle + swing * Math.sin(phase) * (0.75 + 0.25 * hash(planned.length, 2));
    const isFinish = stop === finalStop && paths === 0;
    if (isFinish) {
      // The last stretch sweeps round, clear of the mountain that it ends at.
      goOn(SPACING - 10, (here().across + Math.max(finish, middle + swing * 0.6)) / 2);
      across = finish;
    }
    const rise = Math.abs(across - here().across);
    const place = goOn(
      Math.max(isFinish ? SPACING : MIN_STEP, rise * 0.6, Math.sqrt(Math.max(SPACING ** 2 - rise ** 2, 0))),
      across,
    );
    planned.push({ stop, chapter, place, road: [], between: [lastMain, waypoints.length - 1] });
    lastMain = waypoints.length - 1;
    return place;
  }

  /** The main road keeps straight on beside a side path, which takes the side with more room. */
  function addSidePath(path: readonly Stop[], chapter: number, parent: Place, side: number): void {
    let from = parent;
    for (const stop of path) {
      const { along } = goOn(from === parent ? MIN_STEP : MIN_STEP + 8);
      const place = { along, across: parent.across + side * SIDE_LANE };
      planned.push({ stop, chapter, place, road: bendTo(from, place, MIN_STEP) });
      from = place;
    }
  }

  for (const [chapter, stops] of chapters.entries()) {
    if (chapter > 0) goOn(12);
    entrances.push(chapter > 0 ? goOn(STRAIGHT) : here());
    goOn(chapter > 0 ? Math.max(STRAIGHT, leadIn - MIN_STEP) : start.along);
    for (const stop of stops.filter(({ parent }) => parent === undefined)) {
      const paths = sidePathsOf(stop, stops);
      const place = addMainStop(stop, chapter, paths.length);
      const roomier = place.across > middle ? -1 : 1;
      for (const [at, path] of paths.entries()) addSidePath(path, chapter, place, at ? -roomier : roomier);
      // Well past the last side stop, before the road swings toward it.
      if (paths.length > 0) goOn(12);
    }
    const lost = stops.find((stop) => !planned.some((each) => each.stop === stop));
    if (lost) throw new Error(`${lost.id} hangs off ${lost.parent}, which no road in its chapter reaches.`);
  }

  const curve = curveThrough(waypoints);
  return {
    stops: planned.map(({ between, ...each }) => (between ? { ...each, road: curve.slice(...between).flat() } : each)),
    entrances,
  };
}
