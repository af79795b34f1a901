// The dialog that asks what a map's characters stand for, and the button under the map that opens it.
import { lookOf } from '../../art/looks.ts';
import { CHARS, type Char, PIECES } from '../../engine/pieces.ts';
import type { SymbolGuess } from '../../quest/guess-legend.ts';
import { BLANK } from '../../quest/legend.ts';
import { capital, count } from '../../text/names.ts';
import { openForm, topDialog } from '../../ui/kit/dialog.ts';
import { button, h, setText } from '../../ui/kit/dom.ts';
import { toast } from '../../ui/kit/notices.ts';
import { MapPreview } from '../canvas/map-preview.ts';
import { guessesFor, isForeign, missingEnds, withChoices, withEnds } from '../model/foreign-map.ts';
import type { ParsedText } from '../model/parsed-text.ts';
import type { QuestDocument } from '../model/quest-document.ts';
import '../styles/legend-dialog.css';

function symbolRow(
  { symbol, count: squares, piece, guess }: SymbolGuess,
  choices: Map<string, Char | undefined>,
): HTMLElement {
  const name = symbol === BLANK ? 'blank' : symbol;
  const options = CHARS.map((char) =>
    h('option', { value: char, selected: char === guess }, capital(PIECES[char].name)),
  );
  const list = h(
    'select',
    { 'aria-label': `${name} stands for` },
    ...options,
    !piece && h('option', { value: '' }, 'Leave it as it is'),
  );
  choices.set(symbol, guess);
  list.addEventListener('input', () =>
    choices.set(
      symbol,
      CHARS.find((char) => char === list.value),
    ),
  );
  const now = piece && piece !== guess && `, now ${PIECES[piece].name}`;
  return h(
    'label',
    { class: 'symbol-row' },
    h('span', {}, h('b', {}, name), h('small', {}, count(squares, 'square'), now)),
    list,
  );
}

function openLegendDialog(doc: QuestDocument, atlas: ImageBitmap): void {
  const { parsed, area } = doc;
  const guesses = guessesFor(parsed);
  const choices = new Map<string, Char | undefined>();
  const rowsOf = (isDoubtful: boolean): HTMLElement[] =>
    guesses.filter((each) => each.isDoubtful === isDoubtful).map((each) => symbolRow(each, choices));
  const [doubtful, others] = [rowsOf(true), rowsOf(false)];
  const preview = new MapPreview(atlas);
  const addEnds = h('input', { type: 'checkbox', checked: true });
  const endsLabel = h('span');
  const endsRow = h('label', { class: 'add-ends' }, addEnds, endsLabel);
  const status = h('p', { role: 'status' });
  let result: ParsedText = parsed;

  const update = (): void => {
    const chosen = withChoices(parsed, choices);
    const missing = missingEnds(chosen);
    result = addEnds.checked ? withEnds(chosen) : chosen;
    endsRow.hidden = !missing;
    setText(endsLabel, `Add ${missing}`);
    const shown = result.layout.areas[area];
    preview.show(shown?.rows ?? [], shown ? lookOf(shown) : 'shire');
    setText(status, result.problems.find(({ severity }) => severity === 'error')?.message ?? '');
  };
  const choiceColumn = h(
    'div',
    { class: 'symbol-list' },
    h('p', {}, 'These are guesses. Correct any that are wrong.'),
    ...doubtful,
    others.length > 0 && h('details', {}, h('summary', {}, 'Other characters'), ...others),
  );
  const columns = h('div', { class: 'legend-columns' }, h('div', {}, preview.element, endsRow, status), choiceColumn);
  const dialog = openForm('Legend', [columns], 'Use these', () => {
    doc.edit(result);
    return undefined;
  });
  dialog.element.classList.add('legend-dialog');
  dialog.element.addEventListener('input', update);
  update();
}

function addMissingEnds(doc: QuestDocument): void {
  const missing = missingEnds(doc.parsed);
  doc.edit(withEnds(doc.parsed));
  const left = missingEnds(doc.parsed);
  toast(left ? `There is no open ground for ${left}. Paint some.` : `Added ${missing}. Undo takes it back.`);
}

/** Offers the quickest way to mend the map, and opens the dialog by itself for a map that was drawn for another game. */
export class MendButton {
  readonly element: HTMLButtonElement;
  readonly #doc: QuestDocument;
  #hasDoubts = false;

  constructor(doc: QuestDocument, atlas: ImageBitmap) {
    this.#doc = doc;
    const mend = (): void => (this.#hasDoubts ? openLegendDialog(doc, atlas) : addMissingEnds(doc));
    this.element = button(null, mend, { class: 'mend-button', hidden: true });
    doc.subscribe((change) => {
      // Whatever opened the quest first closes its own dialog, and places the focus.
      if (change === 'opened')
        queueMicrotask(() => !topDialog() && isForeign(doc.parsed) && openLegendDialog(doc, atlas));
    });
  }

  refresh(): void {
    const { parsed } = this.#doc;
    const missing = missingEnds(parsed);
    // Counting symbols at each stroke would slow the painting of a sound quest. Only walls of `X` can hide in one.
    const isSound = parsed.quest?.areas.every(({ rows }) => !rows.some((row) => row.includes('XX')));
    this.#hasDoubts = !isSound && guessesFor(parsed).some(({ isDoubtful }) => isDoubtful);
    this.element.hidden = !this.#hasDoubts && !missing;
    setText(this.element, this.#hasDoubts ? 'Legend' : `Add ${missing.includes('and') ? 'both' : missing}`);
    this.element.ariaLabel = this.#hasDoubts
      ? 'Legend'
      : missing.includes('and')
        ? `Add both ${missing}`
        : `Add ${missing}`;
  }
}
