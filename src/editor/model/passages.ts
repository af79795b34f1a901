// Keeps each passage's partner while the maps change. In the text a passage is known only by its turn in reading order,
// so every edit that can add, move or remove one ends in `withPassages`.
import type { Grid } from '../../engine/grid.ts';
import { placeKey } from '../../engine/places.ts';
import type { Place } from '../../engine/squares.ts';
import { pairInReadingOrder, passageLabels } from '../../quest/passages.ts';
import { squareName } from '../../text/names.ts';
import { findPassages } from './map-search.ts';
import { mapsOf, type ParsedText } from './parsed-text.ts';
import { withMaps } from './square-edits.ts';
import { withSetting } from './text-edits.ts';

/** Two passages with one label lead to each other. One that is alone with its label is waiting for a partner. */
export interface Passage extends Place {
  readonly label: string;
}

/** Every area's map, and the labels of the passages on them. */
export interface LinkedMaps {
  readonly maps: readonly Grid[];
  readonly passages: readonly Passage[];
}

/** Gives a function that returns another number each time, which none of these passages has as its label. */
export function unusedLabels(passages: readonly Passage[]): () => string {
  const used = new Set(passages.map(({ label }) => label));
  let number = 0;
  return () => {
    do number++;
    while (used.has(`${number}`));
    return `${number}`;
  };
}

/**
 * The passages on the maps, in reading order. The first two `passages` with each label keep it, if they are still there.
 * Any other is new: it pairs with one that is waiting, or else waits.
 */
export function labelPassages({ maps, passages }: LinkedMaps): Passage[] {
  const places = findPassages(maps);
  const present = new Set(places.map(placeKey));
  const labels = new Map<string, string>();
  const uses = new Map<string, number>();
  for (const passage of passages) {
    const used = uses.get(passage.label) ?? 0;
    if (used === 2 || !present.has(placeKey(passage))) continue;
    labels.set(placeKey(passage), passage.label);
    uses.set(passage.label, used + 1);
  }
  const waiting = [...uses.keys()].filter((label) => uses.get(label) === 1).reverse();
  const unused = unusedLabels(passages);
  const newLabel = (): string => {
    if (waiting.length > 0) return waiting.pop() as string;
    waiting.push(unused());
    return waiting[0] as string;
  };
  return places.map((place) => ({ ...place, label: labels.get(placeKey(place)) ?? newLabel() }));
}

/** It reads a text with errors too. */
export function linkedMapsOf(parsed: ParsedText): LinkedMaps {
  const maps = mapsOf(parsed);
  const places = findPassages(maps);
  const labels = passageLabels(parsed.layout.settings.passages?.value, places.length);
  const written = places.slice(0, labels.length).map((place, index) => ({ ...place, label: labels[index] as string }));
  return { maps, passages: labelPassages({ maps, passages: written }) };
}

/** The passages that have a partner, each with it. */
export function partnersOf(passages: readonly Passage[]): Map<Passage, Passage> {
  const firsts = new Map<string, Passage>();
  const partners = new Map<Passage, Passage>();
  for (const passage of passages) {
    const first = firsts.get(passage.label);
    if (first) partners.set(first, passage).set(passage, first);
    else firsts.set(passage.label, passage);
  }
  return partners;
}

export function passageAt(passages: readonly Passage[], { area, row, col }: Place): Passage | undefined {
  return passages.find((each) => each.area === area && each.row === row && each.col === col);
}

/** A place in words, with its area unless that is `fromArea`. */
export function placeName({ layout }: ParsedText, place: Place, fromArea: number): string {
  return place.area === fromArea ? squareName(place) : `${layout.areas[place.area]?.name}, ${squareName(place)}`;
}

/** Brings the `passages` setting of an edited text up to date. `passages` are the old ones, at their new places. */
export function withPassages(original: ParsedText, edited: ParsedText, passages: readonly Passage[]): ParsedText {
  const labels = labelPassages({ maps: mapsOf(edited), passages }).map(({ label }) => label);
  const oldLabels = linkedMapsOf(original).passages.map(({ label }) => label);
  if (labels.join(' ') === oldLabels.join(' ')) return edited;
  // Labels that are words are the author's own, and are kept even where reading order would do.
  const isNeedless = pairInReadingOrder(labels) && labels.every((label) => /^\d+$/.test(label));
  return withSetting(edited, 'passages', isNeedless ? '' : labels.join(' '));
}

export function withLinkedMaps(parsed: ParsedText, { maps, passages }: LinkedMaps): ParsedText {
  return withPassages(parsed, withMaps(parsed, maps), passages);
}

/** Makes two passages lead to each other. If both had partners, those now lead to each other. */
export function linkPassages(passages: readonly Passage[], from: Passage, to: Passage): Passage[] {
  const oldPartner = partnersOf(passages).get(from);
  return passages.map((each) => {
    if (each === to) return { ...each, label: from.label };
    return each === oldPartner ? { ...each, label: to.label } : each;
  });
}
