// What the solver says of a whole quest, as sentences for its author.
import { charAt } from '../engine/grid.ts';
import { MONSTER_CHARS, PIECES } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import type { Odds } from '../solver/odds.ts';
import type { Reason } from '../solver/reason.ts';
import { variesWithSeed } from '../solver/uses-dice.ts';
import type { Verdict } from '../solver/verdict.ts';
import type { Warning } from '../solver/warnings.ts';
import { placeName, tellObstacle } from './dead-end.ts';
import { tellBarringWargs } from './findings.ts';
import { capital, count, percent } from './names.ts';

function tellReason(quest: Quest, { kind, at }: Reason): string {
  const where = placeName(quest, at);
  switch (kind) {
    case 'walled-off':
      return `no way leads to ${PIECES[charAt(quest.areas[at.area]?.rows ?? [], at) ?? '>'].phrase} at ${where}`;
    case 'no-key':
      return `the door at ${where} is locked, and there is no key within reach`;
    case 'key-behind-door':
      return `the key at ${where} is behind the door that it would open`;
    case 'too-few-keys':
      return `too few keys are within reach for the locked doors, such as the one at ${where}`;
    case 'monsters':
      return 'whichever way the hero goes, a monster catches them or bars the way';
    case 'dice':
      return 'the dice of its seed leave no win, so try another seed';
    case 'unheld-plate':
    case 'too-few-weights':
    case 'unfilled-pit':
    case 'stuck-boulder':
      return tellObstacle(quest, { kind, at });
  }
}

/** `isEarly` is for a verdict that the search may still improve. */
export function tellVerdict(
  quest: Quest,
  { result, par, actions, reason, barredBy }: Verdict,
  isEarly = false,
): string {
  const cause = barredBy && tellBarringWargs(barredBy, (place) => placeName(quest, place));
  switch (result) {
    case 'winnable':
      if (!actions)
        return `This quest can be won with lucky dice, though none of the seeds tried gave a win${cause ? `: ${cause}` : ''}.`;
      if (par === null) return `This quest can be won in ${count(actions.length, 'turn')}, and perhaps in fewer.`;
      return `This quest can be won, and par is ${count(par, 'turn')}.`;
    case 'unwinnable':
      return `This quest cannot be won${reason ? `: ${tellReason(quest, reason)}` : ''}.`;
    case 'unknown':
      if (cause && isEarly) return `Still looking for a win: ${cause}.`;
      if (cause) return `No win has been found${variesWithSeed(quest) ? ' with the seeds tried' : ''}: ${cause}.`;
      return 'It is unknown whether this quest can be won: it has too many positions to search.';
  }
}

export function tellWarning(quest: Quest, warning: Warning): string {
  const where = placeName(quest, warning.at);
  switch (warning.kind) {
    case 'monster-beside-start':
      return `${capital(PIECES[MONSTER_CHARS[warning.monster]].phrase)} starts beside the hero, at ${where}.`;
    case 'plate-beside-gate':
      return `The plate at ${where} is beside a gate, so whoever stands on it needs nothing else to hold it.`;
    case 'wrong-door':
      return `A key spent on the door at ${where} can leave the hero stuck for good.`;
    case 'one-way-teleporter':
      return `The teleporter at ${where} can leave the hero stuck for good.`;
    case 'one-way-passage':
      return `The passage at ${where} can leave the hero stuck for good.`;
    case 'dead-end':
      return `A step onto ${where} can leave the hero stuck for good.`;
  }
}

export function tellOdds({ best }: Odds): string {
  if (best === null) return 'The odds are out of reach: this quest has too many positions.';
  if (best === 0) return 'No play can win.';
  return best === 1 ? 'Best play always wins.' : `Best play wins ${percent(best)} of games.`;
}
