// Turns the two items of a save back into a history.
import { type OnProgress, playAttempt } from '../game/attempt.ts';
import { type Entry, History } from '../game/history.ts';
import type { LoadedQuest } from '../quest/load.ts';
import { checkOf, type RecentMoves, type SavedAttempt, type SavedHistory } from './save-format.ts';

/** A game with more moves is played while the save opens, where the player sees the progress, and not at an undo. */
const SHORT_GAME = 1000;

function withRecentMoves({ attempts, current }: SavedHistory, recent: RecentMoves | null): readonly SavedAttempt[] {
  if (!recent) return attempts;
  const attempt = attempts[current] as SavedAttempt;
  const latest = { ...attempt, assists: recent.assists, moves: attempt.moves.slice(0, recent.keep) + recent.moves };
  return [...attempts.slice(0, current), latest, ...(recent.restarts?.attempts ?? attempts.slice(current + 1))];
}

/** Rejects with an InputError if any attempt cannot be played. One that the save's check vouches for is left for later. */
export async function restoreHistory(
  loaded: LoadedQuest,
  saved: SavedHistory,
  recent: RecentMoves | null,
  onProgress?: OnProgress,
): Promise<History> {
  const attempts = withRecentMoves(saved, recent);
  const current = recent?.restarts ? attempts.length - 1 : saved.current;
  const isIntact = saved.check === checkOf(saved.quest, saved.attempts);
  const canWait = (attempt: SavedAttempt, index: number): boolean =>
    isIntact && index !== current && attempt === saved.attempts[index] && attempt.moves.length <= SHORT_GAME;
  const total = attempts.reduce((sum, attempt, index) => sum + (canWait(attempt, index) ? 0 : attempt.moves.length), 0);
  const entries: Entry[] = [];
  let done = 0;
  for (const attempt of attempts) {
    const index = entries.length;
    const { seed, moves, assists, key = `${saved.stamp}-${index}` } = attempt;
    if (canWait(attempt, index)) {
      entries.push({ seed, moves, assists, key });
      continue;
    }
    const played = await playAttempt(loaded, attempt, key, (part) =>
      onProgress?.((done + part * moves.length) / total),
    );
    // A win that was saved without a key has been counted already.
    const game = attempt.key === undefined && played.state.status === 'won' ? played.copy(null) : played;
    if (index > current) game.seek(0);
    entries.push(game);
    done += moves.length;
  }
  const history = new History(entries, current);
  if (recent) history.game.seek((recent.restarts ?? recent).cursor);
  return history;
}
