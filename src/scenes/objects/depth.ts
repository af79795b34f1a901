/** Bottom to top. Each actor adds its row, as a fraction, so that the nearer is in front. */
export const DEPTH = {
  sky: -1,
  tiles: 0,
  dusk: 7,
  victory: 8,
  wash: 9,
  props: 10,
  pallor: 11,
  /** While the Ring is on, for those that do not see it. */
  drainedActors: 12,
  drain: 15,
  lastSeen: 16,
  marks: 20,
  actors: 100,
  /** Clear of the fire of those that hunt the Ring. */
  unseenHero: 101,
  marksOverActors: 350,
  ringCount: 360,
  effects: 400,
} as const;
