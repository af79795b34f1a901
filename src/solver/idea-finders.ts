// Each kind of idea, read from the turns of a winning line. find-idea.ts chooses among them.
import { type MonsterKind, monsterTraits } from '../engine/pieces.ts';
import { directionTo, isBeside, type Square, sameSquare } from '../engine/squares.ts';
import { type Monster, monstersHere, type State } from '../engine/state.ts';
import type { Idea, IdeaMonster, PieceUse } from './idea.ts';
import { heroAfter, isUnseenIn, monsterMoves, type PlayedLine, type PlayedTurn } from './played-turns.ts';
import { firstSnag, followersOf, hasMoved, isChaser } from './snags.ts';

/** An idea, and how many turns achieve it. */
export interface FoundIdea {
  readonly idea: Idea;
  readonly count: number;
}

/** A piece that is used, and the index of that turn. */
export interface TurnUse extends PieceUse {
  readonly turn: number;
}

/** How much longer than a straight line a way must be to count as a detour, in squares. */
const DETOUR = 2;
/** "Head for the goal" says so little that a slighter detour is worth naming. */
const DETOUR_TO_GOAL = 1;

export function ideaMonster(start: State, index: number): IdeaMonster {
  const { kind, row, col } = start.monsters[index] as Monster;
  const isOneOfSeveral = monstersHere(start).filter((other) => other.kind === kind).length > 1;
  return { index, kind, at: { row, col }, isOneOfSeveral };
}

/** The kinds of the monsters that moved in these turns, and of those that came after the hero: `monster`, if just one. */
function moversIn(
  start: State,
  turns: readonly PlayedTurn[],
): { all: MonsterKind[]; followers: MonsterKind[]; monster?: IdeaMonster } {
  const kindsIn = (some: readonly PlayedTurn[]): Map<number, MonsterKind> =>
    new Map(some.flatMap(monsterMoves).map(({ monster, kind }) => [monster, kind]));
  const kinds = kindsIn(turns);
  const followers = [...kindsIn(turns.filter((turn) => !isUnseenIn(turn)))].filter(([, kind]) => isChaser(kind));
  const [only] = followers.length === 1 ? followers : [];
  return {
    all: [...kinds.values()],
    followers: followers.map(([, kind]) => kind),
    monster: only && ideaMonster(start, only[0]),
  };
}

/** The first follower to step onto the square of a piece, once it is used. */
export function followerThrough({ start, turns }: PlayedLine, { at, turn }: TurnUse): number | undefined {
  const followers = followersOf(start);
  for (const { events } of followers.length > 0 ? turns.slice(turn) : []) {
    for (const event of events) {
      if (event.type === 'monster-moved' && sameSquare(event.to, at) && followers.includes(event.monster))
        return event.monster;
    }
  }
  return undefined;
}

/** The first snag in the first `count` turns. It is achieved once the monster has been seen to stay put. */
export function snagIdea(line: PlayedLine, count: number): FoundIdea | null {
  const snag = firstSnag(line, count);
  if (!snag) return null;
  const { monster, turn, at, on } = snag;
  const played = line.turns[turn] as PlayedTurn;
  const snagged = ideaMonster(line.start, monster);
  const withAnother = played.after.monsters.some(
    (other, index) =>
      other.kind === snagged.kind &&
      other.area === line.start.hero.area &&
      isBeside(other, at, 8) &&
      !hasMoved(played, index),
  );
  return { idea: { kind: 'snag', at, monster: snagged, on, withAnother }, count: turn + 1 };
}

/** The index of the monster that could not land because the hero stood on its omen, or -1. */
function blockedIn(turn: PlayedTurn): number {
  if (isUnseenIn(turn)) return -1;
  const { hero } = turn.after;
  return turn.before.state.monsters.findIndex(
    ({ kind, area, omen }, index) =>
      monsterTraits(kind).movesAnywhere &&
      area === hero.area &&
      omen &&
      sameSquare(omen, hero) &&
      !hasMoved(turn, index),
  );
}

function isWait(turn: PlayedTurn | undefined): boolean {
  return turn?.events.some(({ type }) => type === 'waited') ?? false;
}

/** The first wait or blocked landing in the first `count` turns. */
export function timingIdea({ start, turns }: PlayedLine, count: number): FoundIdea | null {
  for (const [index, turn] of turns.slice(0, count).entries()) {
    const at = heroAfter(turn);
    const blocked = blockedIn(turn);
    if (blocked >= 0) return { idea: { kind: 'block', at, monster: ideaMonster(start, blocked) }, count: index + 1 };
    if (!isWait(turn)) continue;
    let end = index + 1;
    while (isWait(turns[end])) end++;
    const { all, followers } = moversIn(start, turns.slice(index, end));
    return {
      idea: { kind: 'wait', at, turns: end - index, moving: followers.length > 0 ? followers : all },
      count: end,
    };
  }
  return null;
}

/** Of the hero's squares in the first `count` turns, the one farthest off the straight line to `end`. */
export function detourIdea(line: PlayedLine, count: number, end: Square, next?: PieceUse): FoundIdea | null {
  const { start, turns } = line;
  const gap = (a: Square, b: Square): number => Math.sqrt((a.row - b.row) ** 2 + (a.col - b.col) ** 2);
  let longest = gap(start.hero, end) + (next?.use === 'reach' ? DETOUR_TO_GOAL : DETOUR);
  let farthest = -1;
  for (const [index, { after }] of turns.slice(0, count).entries()) {
    const length = gap(start.hero, after.hero) + gap(after.hero, end);
    if (length > longest) [longest, farthest] = [length, index];
  }
  return farthest < 0 ? null : waypointIdea(line, farthest + 1, next);
}

/** The square where the hero stands after `count` turns. */
export function waypointIdea({ start, turns }: PlayedLine, count: number, next?: PieceUse): FoundIdea {
  const { followers, monster } = moversIn(start, turns.slice(0, count));
  const at = heroAfter(turns[count - 1] as PlayedTurn);
  return { idea: { kind: 'detour', at, drawn: followers, monster, next }, count };
}

export function pieceIdea(line: PlayedLine, next: TurnUse): FoundIdea {
  const { turn, ...used } = next;
  const through = used.use === 'crush' ? followerThrough(line, next) : undefined;
  const monster = through === undefined ? undefined : ideaMonster(line.start, through);
  // The side that the hero comes from decides where a follower is left.
  const sideMatters = ['take', 'enter'].includes(used.use) && followersOf(line.start).length > 0;
  const side = sideMatters ? directionTo(used.at, (line.turns[turn] as PlayedTurn).before.state.hero) : undefined;
  return { idea: { kind: 'use', ...used, side, monster }, count: turn + 1 };
}
