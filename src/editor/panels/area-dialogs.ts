// The dialogs that add an area, and that change or remove the selected one.
import { LIMITS, LOOKS, type Look } from '../../engine/quest.ts';
import { capital } from '../../text/names.ts';
import { field, openForm } from '../../ui/kit/dialog.ts';
import { button, h, setText } from '../../ui/kit/dom.ts';
import { toast } from '../../ui/kit/notices.ts';
import {
  type AreaSettings,
  addArea,
  changeArea,
  piecesCutOff,
  removeArea,
  type Side,
  type Sides,
  settingsOf,
  suggestNewArea,
} from '../model/area-edits.ts';
import type { QuestDocument } from '../model/quest-document.ts';

function areaForm(initial: AreaSettings): { fields: HTMLElement[]; read(): AreaSettings } {
  const name = h('input', { value: initial.name, autocomplete: 'off' });
  const sizeInput = (value: number): HTMLInputElement =>
    h('input', { type: 'number', inputmode: 'numeric', min: 1, max: LIMITS.side, value });
  const [rows, cols] = [sizeInput(initial.rows), sizeInput(initial.cols)];
  const lookOptions = LOOKS.map((each) =>
    h('option', { value: each, selected: each === initial.look }, each.split('-').map(capital).join(' ')),
  );
  const look = h('select', {}, h('option', { value: '' }, 'To suit its pieces'), ...lookOptions);
  return {
    fields: [
      h('div', { class: 'row equal-widths' }, field('Name', name), field('Look', look)),
      h('div', { class: 'row equal-widths' }, field('Rows', rows), field('Columns', cols)),
    ],
    read: () => ({
      name: name.value.trim(),
      look: (look.value || null) as Look | null,
      rows: rows.valueAsNumber,
      cols: cols.valueAsNumber,
    }),
  };
}

/** Asks on which sides an area grows or is cropped. */
function sidesForm(): { element: HTMLElement; read(): Sides } {
  const sideSelect = (end: string, start: string): HTMLSelectElement => {
    const names: Record<Side, string> = { end: `The ${end}`, start: `The ${start}`, both: 'Both sides' };
    return h('select', {}, ...Object.entries(names).map(([value, name]) => h('option', { value }, name)));
  };
  const [rows, cols] = [sideSelect('bottom', 'top'), sideSelect('right', 'left')];
  return {
    element: h('div', { class: 'row equal-widths' }, field('Height changes at', rows), field('Width changes at', cols)),
    read: () => ({ rows: rows.value as Side, cols: cols.value as Side }),
  };
}

export function openNewAreaDialog(doc: QuestDocument): void {
  if (doc.parsed.layout.areas.length >= LIMITS.areas) {
    toast(`A quest has at most ${LIMITS.areas} areas.`);
    return;
  }
  const { fields, read } = areaForm(suggestNewArea(doc));
  const tip = h('p', {}, 'To join two areas, put a passage in each.');
  openForm('New area', [...fields, tip], 'Add', () => addArea(doc, read()));
}

export function openAreaDialog(doc: QuestDocument): void {
  if (!doc.areaLayout) return;
  const { areas } = doc.parsed.layout;
  const { fields, read } = areaForm(settingsOf(doc.areaLayout));
  const sides = sidesForm();
  const warning = h('p', { role: 'status' });
  const dialog = openForm('Area', [...fields, sides.element, warning], 'Apply', () => {
    const lost = piecesCutOff(doc, read(), sides.read());
    const error = changeArea(doc, read(), sides.read());
    if (lost && !error) toast(`Resizing removed ${lost}. Undo takes it back.`);
    return error;
  });
  dialog.element.addEventListener('input', () => {
    const lost = piecesCutOff(doc, read(), sides.read());
    setText(warning, lost && `This size removes ${lost}.`);
  });
  const closingButton = (label: string, run: () => void, disabled = false): HTMLElement => {
    const closeAndRun = (): void => {
      dialog.close();
      run();
    };
    return button(label, closeAndRun, { disabled });
  };
  const remove = (): void => {
    removeArea(doc);
    toast('Area removed. Undo brings it back.');
  };
  const actions = [
    closingButton('Add an area', () => openNewAreaDialog(doc)),
    closingButton('Remove area', remove, areas.length < 2),
    // A narrow screen has no room for the other areas' tabs, so they are here too.
    ...areas.flatMap(({ name }, area) =>
      area === doc.area ? [] : closingButton(`Go to ${name}`, () => doc.selectArea(area)),
    ),
  ];
  dialog.element.querySelector('form')?.after(h('div', { class: 'menu area-actions' }, ...actions));
  // With the focus in a text box, a phone's keyboard would cover these buttons.
  if (matchMedia('(pointer: coarse)').matches) dialog.element.querySelector<HTMLElement>('.primary')?.focus();
}
