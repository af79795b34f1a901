import type { Grid } from '../../engine/grid.ts';
import { GROUND, monsterTraits } from '../../engine/pieces.ts';
import type { Quest } from '../../engine/quest.ts';
import type { Place } from '../../engine/squares.ts';
import { NOWHERE, type State, withChanges } from '../../engine/state.ts';
import type { WalkFrom } from '../careful-walker.ts';
import { StateGraph } from '../state-graph.ts';

const NO_RING = { uses: 0, turns: 0, lastSeen: null };
/** More than the columns of any map that is drawn. */
const ROW_STRIDE = 16;

/**
 * The fewest turns that would win with no monsters or boulders, every pit filled and every gate open. Keys must still
 * be fetched. No real win is shorter, so a search may prune by it. It serves every quest of one area that has
 * the same goal and passages, whoever stands on it.
 */
export function openWalksOf(quest: Quest): WalkFrom {
  const graph = new StateGraph(quest);
  const hasDoom = quest.areas.some(({ rows }) => rows.some((line) => line.includes('D')));
  // No recipe has more than one key or door, so the terrain and a square settle the answer.
  const known = new WeakMap<readonly Grid[], number[]>();
  const knownByText = new Map<string, number[]>();

  function walk(state: State, { area, row, col }: Place): number {
    let walks = known.get(state.areas);
    if (!walks) {
      const text = state.areas.join();
      walks = knownByText.get(text) ?? [];
      knownByText.set(text, walks);
      known.set(state.areas, walks);
    }
    const index = row * ROW_STRIDE + col;
    if (walks[index] === undefined) {
      const areas = state.areas.map((grid) => grid.map((line) => line.replace(/[vgp]/g, GROUND)));
      const alone = withChanges(state, { areas, hero: { area, row, col }, monsters: [], boulders: [], ring: NO_RING });
      walks[index] = graph.turnsFrom(graph.explore(alone));
    }
    return walks[index];
  }

  return (state) => {
    if (state.status === 'won') return 0;
    const own = walk(state, state.hero);
    const gollum = hasDoom && state.monsters.find(({ kind, area }) => area !== NOWHERE && monsterTraits(kind).winsAt);
    return gollum ? Math.min(own, walk(state, gollum)) : own;
  };
}
