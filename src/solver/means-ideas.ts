// The ideas about how a monster is got to do its job: where to put on the Ring, and where to hold Gollum back.
import { firstStepOf } from '../engine/events.ts';
import { charAt } from '../engine/grid.ts';
import { type Char, monsterTraits } from '../engine/pieces.ts';
import { isBeside, type Square } from '../engine/squares.ts';
import { type Monster, terrainOf } from '../engine/state.ts';
import type { RingAim } from './idea.ts';
import { type FoundIdea, ideaMonster } from './idea-finders.ts';
import { heroAfter, monsterMoves, type PlayedLine, type PlayedTurn, squareOf } from './played-turns.ts';
import { followersOf, hasMoved, isChaser, isMirror } from './snags.ts';

/** The turns for which the Ring stays on in this area, from the one in which it is put on. */
function unseenTurns({ start, turns }: PlayedLine, first: number): PlayedTurn[] {
  const rest = turns.slice(first).filter(({ after }) => after.hero.area === start.hero.area);
  const last = rest.findIndex(({ events }) => events.some(({ type }) => type === 'ring-wore-off'));
  return last < 0 ? rest : rest.slice(0, last + 1);
}

/** What the Ring does while it is on, most telling first, and to which monster. */
function ringAim(line: PlayedLine, first: number, jobs: readonly FoundIdea[]): readonly [RingAim, number] | null {
  const unseen = unseenTurns(line, first);
  for (const { idea, count } of jobs) {
    const { kind, monster } = idea;
    if (!monster || count <= first || count > first + unseen.length) continue;
    const isLured = isChaser(monster.kind) || monsterTraits(monster.kind).seesRing;
    if (isLured && (kind === 'hold' || kind === 'fill')) return [kind, monster.index];
  }
  for (const { after } of unseen) {
    const isPassed = (each: Monster): boolean =>
      each.area === after.hero.area && isBeside(each, after.hero, line.quest.moves);
    const passed = after.status === 'playing' ? after.monsters.findIndex(isPassed) : -1;
    if (passed >= 0) return ['pass', passed];
  }
  const moves = unseen.flatMap(monsterMoves);
  const hunter = moves.find(({ kind }) => monsterTraits(kind).seesRing);
  if (hunter) return ['draw', hunter.monster];
  const chaser = moves.find(({ kind }) => isChaser(kind));
  if (chaser) return ['decoy', chaser.monster];
  const [kept] = followersOf(unseen[0]?.after ?? line.start);
  return kept === undefined ? null : ['keep', kept];
}

/** The first putting on of the Ring. */
export function ringIdea(line: PlayedLine, jobs: readonly FoundIdea[]): FoundIdea | null {
  const turn = line.turns.findIndex(({ move }) => move === 'ring');
  if (turn < 0) return null;
  const [aim, index] = ringAim(line, turn, jobs) ?? [];
  const monster = index === undefined ? undefined : ideaMonster(line.start, index);
  return { idea: { kind: 'ring', at: heroAfter(line.turns[turn] as PlayedTurn), aim, monster }, count: turn + 1 };
}

/**
 * The first stretch in which a mirroring monster stays put while the hero walks, before it does its job. That is how
 * the two are got out of step. A stretch of one step is told only if there is no longer one.
 */
export function pinIdea({ start, turns }: PlayedLine, { idea, count }: FoundIdea): FoundIdea | null {
  const { monster } = idea;
  if (!monster || !isMirror(monster.kind) || !['hold', 'fill', 'steer'].includes(idea.kind)) return null;
  const isPinned = turns.slice(0, count).map((turn) => !!firstStepOf(turn.events) && !hasMoved(turn, monster.index));
  const long = isPinned.findIndex((pinned, turn) => pinned && isPinned[turn + 1]);
  const first = long < 0 ? isPinned.indexOf(true) : long;
  if (first < 0) return null;
  // The job ends with a move, so the stretch ends before it.
  const end = isPinned.indexOf(false, first);
  const last = turns[end - 1] as PlayedTurn;
  const at = squareOf(last.after.monsters[monster.index] as Square);
  const job = { piece: charAt(terrainOf(start), idea.at) as Char, at: idea.at };
  return { idea: { kind: 'pin', at, monster, until: heroAfter(last), job }, count: end };
}
