/** Bottom to top. Each actor adds its row so that the nearer is in front. */
export const DEPTH = {
  sky: -1,
  tiles: 0,
  dusk: 7,
  victory: 8,
  wash: 9,
  props: 10,
  marks: 20,
  actors: 100,
  marksOverActors: 350,
  effects: 400,
} as const;
