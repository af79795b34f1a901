// The ideas in which a boulder or a monster has a job to do: hold a plate, fill a pit, or reach the goal.
import { charAt } from '../engine/grid.ts';
import { type Char, traitsOf } from '../engine/pieces.ts';
import { type Place, type Square, sameSquare } from '../engine/squares.ts';
import { boulderAt, bouldersHere, monsterAt, platesOf, type State, terrainOf } from '../engine/state.ts';
import type { Idea, IdeaBoulder } from './idea.ts';
import { type FoundIdea, ideaMonster } from './idea-finders.ts';
import { type PlayedLine, type PlayedTurn, squareOf } from './played-turns.ts';
import { followersOf, isMirror, pieceInTheWay } from './snags.ts';

type Push = { readonly from: Place; readonly to: Place };

function pushIn({ events }: PlayedTurn): Push | undefined {
  return events.find((event) => event.type === 'boulder-pushed');
}

/** The boulder that has got to `at` after `count` turns, where it stood at the start. */
function ideaBoulder({ start, turns }: PlayedLine, at: Square, count: number): IdeaBoulder {
  let square = at;
  for (const push of turns.slice(0, count).map(pushIn).reverse()) {
    if (push && sameSquare(push.to, square)) square = push.from;
  }
  return { at: squareOf(square), isOneOfSeveral: bouldersHere(start).length > 1 };
}

/** The index of the monster on a square, or what else is there. */
function weightOn(state: State, area: number, square: Square): number | 'boulder' | 'hero' | null {
  const monster = monsterAt(state, area, square);
  if (monster) return state.monsters.indexOf(monster);
  if (boulderAt(state, area, square)) return 'boulder';
  return state.hero.area === area && sameSquare(state.hero, square) ? 'hero' : null;
}

/** For each time that the hero or a mirroring monster steps into a gate, the getting of each weight onto its plate. */
function holdIdeas(line: PlayedLine): FoundIdea[] {
  const { start, turns } = line;
  const { area } = start.hero;
  const terrain = terrainOf(start);
  const states = [start, ...turns.map(({ after }) => after)];
  const isGate = (square: Square): boolean => traitsOf(charAt(terrain, square) ?? '.').opensWithPlates;

  /** `passer` is the monster that goes through, and `when` is the index of the state in which the gate is judged. */
  function holders(when: number, passer?: number): FoundIdea[] {
    return platesOf(terrain).flatMap((at): FoundIdea[] => {
      const weight = weightOn(states[when] as State, area, at);
      const count = states.slice(0, when).findLastIndex((state) => weightOn(state, area, at) !== weight) + 1;
      if (weight === null || count === 0) return [];
      if (weight === 'boulder') return [{ idea: { kind: 'hold', at, boulder: ideaBoulder(line, at, count) }, count }];
      if (weight !== 'hero') return [{ idea: { kind: 'hold', at, monster: ideaMonster(start, weight) }, count }];
      return passer === undefined ? [] : [{ idea: { kind: 'admit', at, monster: ideaMonster(start, passer) }, count }];
    });
  }

  return turns.flatMap(({ events, after }, turn) =>
    events.flatMap((event) => {
      if (event.type === 'hero-moved' && event.how === 'walked' && isGate(event.to)) return holders(turn);
      const passes = event.type === 'monster-moved' && isMirror(event.kind) && after.hero.area === area;
      return passes && isGate(event.to) ? holders(turn + 1, event.monster) : [];
    }),
  );
}

/** Each pit that is filled, and a win by a monster. */
function endIdeas(line: PlayedLine): FoundIdea[] {
  const { start, turns } = line;
  return turns.flatMap(({ events, after }, turn) => {
    const count = turn + 1;
    if (after.hero.area !== start.hero.area) return [];
    return events.flatMap((event): FoundIdea[] => {
      const found = (idea: Idea): FoundIdea[] => [{ idea, count }];
      if (event.type === 'boulder-fell') {
        return found({ kind: 'fill', at: squareOf(event.at), boulder: ideaBoulder(line, event.at, count) });
      }
      if (event.type === 'monster-fell') {
        return found({ kind: 'fill', at: squareOf(event.at), monster: ideaMonster(start, event.monster) });
      }
      if (event.type !== 'ended' || event.ending.status !== 'won' || event.ending.by === undefined) return [];
      const { at, by, goal } = event.ending;
      return found({ kind: 'steer', at: squareOf(at), goal, monster: ideaMonster(start, by) });
    });
  });
}

/** Every job of a line, soonest done first. */
export function jobIdeas(line: PlayedLine): FoundIdea[] {
  return [...holdIdeas(line), ...endIdeas(line)].sort((a, b) => a.count - b.count);
}

/** The first follower to be kept back by the boulder that has got to `at` after `count` turns. */
function followerStopped(line: PlayedLine, at: Square, count: number): number | undefined {
  const followers = followersOf(line.start);
  for (const turn of line.turns.slice(count - 1, -1)) {
    if (!boulderAt(turn.after, line.start.hero.area, at)) break;
    const isBoulder = (_: Char, square: Square): boolean => sameSquare(square, at);
    const stopped = followers.find((monster) => pieceInTheWay(line, turn, monster, isBoulder));
    if (stopped !== undefined) return stopped;
  }
  return undefined;
}

/** Where the first boulder to be pushed is left, at the end of the first `count` turns. */
export function pushIdea(line: PlayedLine, count: number): FoundIdea | null {
  let last: { at: Square; count: number } | null = null;
  for (const [turn, push] of line.turns.slice(0, count).map(pushIn).entries()) {
    if (push && (!last || sameSquare(push.from, last.at))) last = { at: squareOf(push.to), count: turn + 1 };
  }
  if (!last) return null;
  const { at } = last;
  const stopped = followerStopped(line, at, last.count);
  const monster = stopped === undefined ? undefined : ideaMonster(line.start, stopped);
  return { idea: { kind: 'push', at, boulder: ideaBoulder(line, at, last.count), monster }, count: last.count };
}
