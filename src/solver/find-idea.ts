// Chooses the idea that a stuck player is likeliest to have missed, from the first part of a winning line.
import type { Move } from '../engine/actions.ts';
import type { Dice } from '../engine/dice.ts';
import { findSquares } from '../engine/grid.ts';
import { type Char, traitsOf } from '../engine/pieces.ts';
import type { Position } from '../engine/position.ts';
import type { Quest } from '../engine/quest.ts';
import { monstersHere, terrainOf } from '../engine/state.ts';
import type { Plan } from './idea.ts';
import {
  detourIdea,
  type FoundIdea,
  followerThrough,
  pieceIdea,
  snagIdea,
  type TurnUse,
  timingIdea,
  waypointIdea,
} from './idea-finders.ts';
import { jobIdeas, pushIdea } from './job-ideas.ts';
import { pinIdea, ringIdea } from './means-ideas.ts';
import { heroAfter, type PlayedLine, type PlayedTurn, pieceUsed, playLine } from './played-turns.ts';
import { isChaser, pieceInTheWay } from './snags.ts';

/** A snag more turns off than this is hard to find from its square alone, so the way to it is told first. */
const FAR_SNAG = 14;
/** How many turns of a win are read, so that a very long one does not slow its hint. */
const LOOK_AHEAD = 300;

/** The first two pieces used. Crushing is only walking, unless it lets a follower through or ends the line. */
function firstUses(line: PlayedLine): TurnUse[] {
  const uses: TurnUse[] = [];
  for (const [turn, played] of line.turns.entries()) {
    const used = pieceUsed(played);
    if (!used) continue;
    const use = { ...used, turn };
    if (use.use !== 'crush' || turn === line.turns.length - 1 || followerThrough(line, use) !== undefined)
      uses.push(use);
    if (uses.length === 2) break;
  }
  return uses;
}

/** The first thing in the first `count` turns that is done with the Ring, a plate, a pit, a boulder or Gollum. */
function toolIdea(line: PlayedLine, count: number): FoundIdea | null {
  const jobs = jobIdeas(line);
  const [job] = jobs;
  const pins = jobs.map((each) => pinIdea(line, each));
  // Of those that are achieved in the same turn, the earlier in this list says more.
  const [first] = [ringIdea(line, jobs), job, ...pins, pushIdea(line, count)]
    .flatMap((found) => (found && found.count <= count ? found : []))
    .sort((a, b) => a.count - b.count);
  if (!first) return null;
  const snag = snagIdea(line, first.count - 1);
  return snag && first.count > FAR_SNAG && snag.count <= FAR_SNAG ? snag : first;
}

/** What must be done before a piece is used. Null if the hero only has to walk to it. */
function ideaBefore(line: PlayedLine, { turn, ...next }: TurnUse): FoundIdea | null {
  const tool = toolIdea(line, turn + 1);
  if (tool) return tool;
  const isGoal = next.use === 'reach';
  if (!isGoal && monstersHere(line.start).length === 0) return null;
  const timing = timingIdea(line, turn);
  const detour = detourIdea(line, turn, next.at, next);
  const sooner = timing && detour && detour.count < timing.count ? detour : (timing ?? detour);
  // A monster that snags itself while the hero walks straight to a piece teaches less than the piece does.
  const snag = sooner || isGoal ? snagIdea(line, turn) : null;
  if (!snag) return sooner;
  const end = heroAfter(line.turns[snag.count - 1] as PlayedTurn);
  return (snag.count > FAR_SNAG ? detourIdea(line, snag.count, end) : null) ?? snag;
}

/** That the only key must be taken is seldom what a player has missed, so it is told with the idea that follows it. */
function ideaAfterTaking(line: PlayedLine, taken: TurnUse, next: TurnUse | undefined): FoundIdea | null {
  if (taken.use !== 'take' || !next || monstersHere(line.start).length === 0) return null;
  if (findSquares(terrainOf(line.start), (piece) => piece === taken.piece).length > 1) return null;
  const count = taken.turn + 1;
  const found = ideaBefore(line, next);
  if (!found || found.count <= count) return null;
  // A detour must be one from the key too, or the corner that the hero turns there would pass for one.
  const rest = { ...line, start: (line.turns[taken.turn] as PlayedTurn).after, turns: line.turns.slice(count) };
  if (found.idea.kind === 'detour' && !ideaBefore(rest, { ...next, turn: next.turn - count })) return null;
  return { ...found, idea: { ...found.idea, first: taken.piece } };
}

function pieceToLeave(line: PlayedLine, { idea: { monster }, count }: FoundIdea): Char | undefined {
  if (!monster || !isChaser(monster.kind)) return undefined;
  const turns = line.turns.slice(0, count);
  const used = new Set(turns.map((turn) => pieceUsed(turn)?.piece));
  const isLeft = (piece: Char): boolean => traitsOf(piece).clearedByHero && !used.has(piece);
  for (const turn of turns) {
    const piece = pieceInTheWay(line, turn, monster.index, isLeft);
    if (piece) return piece;
  }
  return undefined;
}

/** The first idea of a line that wins from a position. */
export function planOf(quest: Quest, dice: Dice, from: Position, moves: readonly Move[]): Plan {
  const line = playLine(quest, dice, from, moves.slice(0, LOOK_AHEAD));
  const [next, afterNext] = firstUses(line);
  const found = next
    ? (ideaBefore(line, next) ?? ideaAfterTaking(line, next, afterNext) ?? pieceIdea(line, next))
    : (toolIdea(line, line.turns.length) ?? waypointIdea(line, line.turns.length));
  return { idea: { ...found.idea, leave: pieceToLeave(line, found) }, moves: moves.slice(0, found.count) };
}
