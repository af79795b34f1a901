/** A place on the map, in art pixels: how far `along` the journey it is, and how far `across` the land. */
export interface Place {
  readonly along: number;
  readonly across: number;
}

/** How far a line strays to either side, as a share of its length. */
const MEANDER = 0.075;

/**
 * A smooth line through places that each lie farther along than the last, as one line of points for each gap.
 * It meanders a little wherever it does not run straight along. Points are at most a pixel apart.
 */
export function curveThrough(places: readonly Place[]): Place[][] {
  const slope = (from?: Place, to?: Place): number =>
    from && to ? (to.across - from.across) / (to.along - from.along) : 0;
  const tangents = places.map((place, at) => {
    const [before, after] = [slope(places[at - 1], place), slope(place, places[at + 1])];
    return before * after > 0 ? (2 * before * after) / (before + after) : 0;
  });
  return places.slice(1).map((to, at) => {
    const from = places[at] as Place;
    const [length, rise] = [to.along - from.along, to.across - from.across];
    const [start, end] = [(tangents[at] ?? 0) * length, (tangents[at + 1] ?? 0) * length];
    const meander = rise ? (at % 3 ? MEANDER : -MEANDER) * Math.sign(rise) : 0;
    return sample(1.3 * length + 2 * Math.abs(rise), (t) => {
      const aside = meander * Math.sin(2 * Math.PI * t) * Math.sin(Math.PI * t);
      const climb = rise * t * t * (3 - 2 * t) + t * (1 - t) * (start * (1 - t) - end * t);
      return { along: from.along + length * t + rise * aside, across: from.across + climb - length * aside };
    });
  });
}

/** A line that sets off across the land, and has turned to run along it after `turn` pixels. */
export function bendTo(from: Place, to: Place, turn: number): Place[] {
  const rise = to.across - from.across;
  const bend = sample(2 * (turn + Math.abs(rise)), (t) => ({
    along: from.along + turn * (0.25 * t + 0.75 * t * t),
    across: from.across + rise * t * (2 - t),
  }));
  const rest = to.along - from.along - turn;
  return rest > 0 ? [...bend, ...sample(rest, (t) => ({ ...to, along: to.along - rest * (1 - t) }))] : bend;
}

function sample(steps: number, placeAt: (t: number) => Place): Place[] {
  const count = Math.ceil(steps);
  return Array.from({ length: count + 1 }, (_, step) => placeAt(step / count));
}
