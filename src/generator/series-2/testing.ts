import { createHash } from 'node:crypto';

export const hashOf = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

/** What of a generated quest may never change. Its words may. */
export function playedPart({ quest: { moves, wait, omens, ring, seed, areas }, par }) {
  return [moves, wait, omens, ring, seed, par, areas.map(({ look, rows }) => [look, rows])];
}
