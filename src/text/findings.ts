// What the solver found in a game, as sentences for its player.
import type { Quest } from '../engine/quest.ts';
import type { Place } from '../engine/squares.ts';
import type { Status } from '../engine/state.ts';
import type { BarringWargs } from '../solver/barring-wargs.ts';
import type { Hint } from '../solver/hint.ts';
import type { Luck } from '../solver/luck.ts';
import type { Blocked } from '../solver/route.ts';
import { tellIdea } from './ideas.ts';
import { capital, count, moveWords, percent, squareName } from './names.ts';
import { tellRefusal } from './tell.ts';

/** A change in the odds, in percentage points. */
function points(change: number): string {
  const size = Math.abs(change) * 100;
  return size < 0.05 ? 'under 0.1 points' : count(Number(size.toFixed(size < 10 ? 1 : 0)), 'point');
}

/** Says no more than the simpler quest proves: that a win needs another monster, and not that there is none. */
export function tellBarringWargs({ wargs, onlyByBlocking }: BarringWargs, nameOf: (place: Place) => string): string {
  const places = wargs.map((warg) => `at ${nameOf(warg)}`).join(' and ');
  const [who, whom] = wargs.length === 1 ? [`the warg ${places}`, 'it'] : [`the wargs ${places}`, 'one of them'];
  const all = wargs.length === 1 ? '' : wargs.length === 2 ? ' both' : ' all';
  const unless = onlyByBlocking ? `unless another monster blocks ${whom}` : 'without another monster’s help';
  return `${who} cannot${all} be got past ${unless}`;
}

export function tellHint(hint: Hint): string {
  switch (hint.kind) {
    case 'idea':
      return tellIdea(hint.idea);
    case 'step': {
      const then = hint.turnsLeft === 1 ? ' to win' : `: you can win in ${count(hint.turnsLeft, 'turn')}`;
      const perhaps = hint.unprovedWin && hint.turnsLeft > 1 ? ', and perhaps in fewer' : '';
      return `${capital(moveWords(hint.move).command)}${then}${perhaps}.`;
    }
    case 'odds': {
      const chance = hint.steps.find(({ move }) => move === hint.best)?.chance ?? 0;
      return `${capital(moveWords(hint.best).command)} for the best chance of winning: ${percent(chance)}.`;
    }
    case 'no-win':
      if (hint.lastWinnable === null) return 'No win is left from here.';
      return `No win is left from here. There was still one ${hint.lastWinnable === 0 ? 'at the start' : `after turn ${hint.lastWinnable}`}.`;
    case 'unknown':
      if (hint.barredBy) return `No win was found from here: ${tellBarringWargs(hint.barredBy, squareName)}.`;
      return 'There is no hint here: the ways ahead are too many to search.';
  }
}

/** The extra risk of capture from which a last step is itself named as the cause of a loss. */
const RECKLESS = 0.1;

function luckSummary(best: number, { worth, worst }: Luck, status: Status): string {
  if (status === 'won') {
    if (worth > 0.9 * best) return 'Well played, and the dice held';
    return worth < 0.5 ? 'The dice were kind' : 'The dice held';
  }
  if (status !== 'lost') return 'You left before the dice had decided';
  if (!worst) return 'Blame the dice';
  // The chance of losing has two parts: what the steps added, and what no play avoids.
  const [added, unavoidable] = [best - worth, 1 - best];
  if (added > unavoidable) return 'More your steps than the dice';
  return added > unavoidable / 10 ? 'Partly your steps, partly the dice' : 'More the dice than your steps';
}

export function tellLuck(luck: Luck, status: Status): string {
  const { odds, worth, worst, fatal } = luck;
  const best = odds[0] ?? 0;
  if (best === 0) return 'No play can win this quest, whatever the dice.';
  if (fatal && fatal.risk - fatal.bestRisk > Math.max(RECKLESS, fatal.bestRisk)) {
    const risks = `your last step’s risk of capture was ${percent(fatal.risk)}, and the best step’s ${percent(fatal.bestRisk)}`;
    return `More your steps than the dice: ${risks}.`;
  }
  const summary = luckSummary(best, luck, status);
  if (!worst) return `${summary}: every step was the best, and best play wins ${percent(best)} of games.`;
  const then = status === 'won' ? '' : ', with best play after them';
  return `${summary}: your steps cut the odds from ${percent(best)} to about ${percent(worth)}${then}.`;
}

export function tellWorstStep({ worst }: Luck): string {
  if (!worst) return 'No step gave anything away.';
  const { turn, played, best, cost } = worst;
  return `Turn ${turn} gave away the most: ${moveWords(played).doing} instead of ${moveWords(best).doing} cost ${points(cost)}.`;
}

export function tellBlockedWalk(quest: Quest, blocked: Blocked): string {
  if (blocked === 'locked') return 'A locked door is in the way, and you have no key for it.';
  if (blocked === 'shut-gate') return 'A gate is in the way, and it would be shut when you got there.';
  return blocked === 'no-way' ? 'There is no way to walk there.' : tellRefusal(quest, blocked);
}
