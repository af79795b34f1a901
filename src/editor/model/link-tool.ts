import { placeKey } from '../../engine/places.ts';
import type { Place, Square } from '../../engine/squares.ts';
import { sentences } from '../../text/names.ts';
import { linkedMapsOf, linkPassages, partnersOf, passageAt, placeName, withPassages } from './passages.ts';
import type { QuestDocument } from './quest-document.ts';

/** Links two passages: a press on each, in any areas, or a drag from one to the other. */
export class LinkTool {
  onChange: (message: string) => void = () => {};
  #first: Place | null = null;
  #drag: { readonly from: Square; to: Square } | null = null;
  readonly #doc: QuestDocument;

  constructor(doc: QuestDocument) {
    this.#doc = doc;
    doc.subscribe((change) => {
      this.#drag = null;
      if (change !== 'area-selected') this.#first = null;
    });
  }

  /** The passage that has been chosen, until the second is. */
  get first(): Place | null {
    return this.#first;
  }

  begin(at: Square): void {
    this.#drag = { from: at, to: at };
  }

  extend(to: Square): void {
    if (this.#drag) this.#drag.to = to;
  }

  end(): void {
    if (!this.#drag) return;
    const { area, parsed } = this.#doc;
    const [from, to] = [
      { ...this.#drag.from, area },
      { ...this.#drag.to, area },
    ];
    this.#drag = null;
    const { passages } = linkedMapsOf(parsed);
    const isBetweenTwo = placeKey(from) !== placeKey(to) && passageAt(passages, from) && passageAt(passages, to);
    if (isBetweenTwo) this.#first = from;
    this.onChange(this.#choose(isBetweenTwo ? to : from));
  }

  cancel(): void {
    this.#drag = null;
  }

  /** Forgets the first passage. */
  reset(): void {
    this.#first = null;
  }

  #choose(place: Place): string {
    const { area, parsed } = this.#doc;
    const { passages } = linkedMapsOf(parsed);
    const [first, chosen] = [this.#first && passageAt(passages, this.#first), passageAt(passages, place)];
    if (!chosen) return 'There is no passage on that square.';
    this.#first = first ? null : place;
    if (!first) return 'Now choose the passage that it leads to, in any area.';
    if (first === chosen) return 'Nothing was changed.';
    const partners = partnersOf(passages);
    if (partners.get(first) === chosen) return 'These two already lead to each other.';
    const left = [first, chosen].filter((each) => partners.has(each)).length;
    this.#doc.edit(withPassages(parsed, parsed, linkPassages(passages, first, chosen)));
    return sentences(
      `This passage now leads to ${placeName(parsed, first, area)}.`,
      left === 2 && 'Their old partners lead to each other.',
      left === 1 && 'The old partner is waiting for another.',
    );
  }
}
