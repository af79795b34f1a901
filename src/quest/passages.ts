// The `passages` setting: a label for each passage, in reading order. The two that share a label lead to each other.
import type { PassagePair, Quest } from '../engine/quest.ts';
import { inReadingOrder, type Place } from '../engine/squares.ts';
import { locate, type MapLayout } from './layout.ts';
import type { ProblemList } from './problems.ts';
import { quote } from './safe-text.ts';
import type { Setting } from './settings.ts';

const HOW = 'Give one label for each "X", in reading order, as in "passages: 1 2 1 2".';

/** The labels in the setting's value. Without any, `count` passages get 1 1 2 2 and so on. */
export function passageLabels(value: string | undefined, count: number): string[] {
  const written = value?.split('//', 1)[0]?.match(/[^\s,;"]+/g);
  return written ?? Array.from({ length: count }, (_, index) => `${(index >> 1) + 1}`);
}

/** Whether these labels pair the first with the second, the third with the fourth, and so on. */
export function pairInReadingOrder(labels: readonly string[]): boolean {
  return labels.every((label, index) => index % 2 === 0 || label === labels[index - 1]);
}

/** The setting's value for these pairs. */
export function writePassages(pairs: readonly PassagePair[]): string {
  const ends = pairs.flatMap((pair, index) => pair.map((end) => ({ end, label: index + 1 })));
  return ends
    .sort((a, b) => inReadingOrder(a.end, b.end))
    .map(({ label }) => label)
    .join(' ');
}

/** Checks that each of `places` has one partner. Gives no pairs if they are those of reading order. */
export function readPassages(
  places: readonly Place[],
  setting: Setting | undefined,
  areas: readonly MapLayout[],
  problems: ProblemList,
): Pick<Quest, 'passages'> {
  const labels = passageLabels(setting?.value, places.length);
  if (setting && labels.length !== places.length) {
    const counts = `"passages" has ${labels.length === 1 ? '1 label' : `${labels.length} labels`}`;
    const unlabelled = places[labels.length];
    if (unlabelled) problems.error(`This passage has no label: ${counts}. ${HOW}`, locate(areas, unlabelled));
    else {
      const { line, column } = setting;
      problems.error(`${counts}, but the maps have ${places.length} "X". ${HOW}`, { line, column });
    }
    return {};
  }
  const byLabel = new Map<string, Place[]>();
  places.forEach((place, index) => {
    const label = labels[index] as string;
    const ends = byLabel.get(label) ?? [];
    byLabel.set(label, ends);
    if (ends.length < 2) ends.push(place);
    else {
      const message = `Two other passages already have the label ${quote(label)}. Give this one another in "passages".`;
      problems.error(message, locate(areas, place));
    }
  });
  const pairs: PassagePair[] = [];
  for (const [label, [first, second]] of byLabel) {
    const why = setting ? `no other has its label, ${quote(label)}` : 'passages come in pairs';
    if (first && second) pairs.push([first, second]);
    else if (first)
      problems.error(`This passage "X" has no partner: ${why}. Add another, or remove it.`, locate(areas, first));
  }
  return pairInReadingOrder(labels) ? {} : { passages: pairs };
}
