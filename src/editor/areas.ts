// Choosing, adding, resizing and removing areas.
import { type Grid, sizeOf } from '../engine/grid.ts';
import { LIMITS, LOOKS, type Look } from '../engine/quest.ts';
import type { AreaLayout } from '../quest/layout.ts';
import { capital } from '../text/names.ts';
import { field, openForm } from '../ui/kit/dialog.ts';
import { button, fill, h } from '../ui/kit/dom.ts';
import { toast } from '../ui/kit/notices.ts';
import { isUnread, withAreaName, withLook, withMap, withNewArea, withoutArea } from './edits.ts';
import { glyph } from './glyphs.ts';
import type { Manuscript } from './manuscript.ts';
import { emptyMap, resize } from './strokes.ts';

const USUAL_SIZE = { rows: 9, cols: 11 };

interface Plan {
  readonly name: string;
  readonly look: Look | null;
  readonly rows: number;
  readonly cols: number;
}

/** The fields of an area's form, and a function that gives what they say or else a complaint. */
function formFor(plan: Plan): [HTMLElement[], () => Plan | string] {
  const name = h('input', { value: plan.name, autocomplete: 'off' });
  const side = (value: number): HTMLInputElement =>
    h('input', { type: 'number', inputmode: 'numeric', min: 1, max: LIMITS.side, value });
  const [rows, cols] = [side(plan.rows), side(plan.cols)];
  const looks = LOOKS.map((each) =>
    h('option', { value: each, selected: each === plan.look }, each.split('-').map(capital).join(' ')),
  );
  const look = h('select', {}, h('option', { value: '' }, 'To suit its pieces'), ...looks);
  const fields = [
    h('div', { class: 'row even' }, field('Name', name), field('Look', look)),
    h('div', { class: 'row even' }, field('Rows', rows), field('Columns', cols)),
  ];
  const read = (): Plan | string => {
    const size = { rows: rows.valueAsNumber, cols: cols.valueAsNumber };
    if (!name.value.trim()) return 'Give the area a name.';
    if (!Object.values(size).every((n) => Number.isInteger(n) && n >= 1 && n <= LIMITS.side)) {
      return `An area has from 1 to ${LIMITS.side} rows, and from 1 to ${LIMITS.side} columns.`;
    }
    return { name: name.value.trim(), look: (look.value || null) as Look | null, ...size };
  };
  return [fields, read];
}

function sizeOrUsual(map: Grid = []): typeof USUAL_SIZE {
  return map.length > 0 ? sizeOf(map) : USUAL_SIZE;
}

function openNewArea(manuscript: Manuscript): void {
  const { areas } = manuscript.source.layout;
  if (areas.length >= LIMITS.areas) {
    toast(`A quest has at most ${LIMITS.areas} areas.`);
    return;
  }
  let number = areas.length + 1;
  while (areas.some(({ name }) => name === `Area ${number}`)) number++;
  const { rows, look = null } = manuscript.areaLayout ?? {};
  const [fields, read] = formFor({ name: `Area ${number}`, look, ...sizeOrUsual(rows) });
  const tip = h('p', {}, 'To join two areas, put a passage in each.');
  openForm('New area', [...fields, tip], 'Add', () => {
    const plan = read();
    if (typeof plan === 'string') return plan;
    const added = withNewArea(manuscript.source, plan.name, emptyMap(plan.rows, plan.cols));
    manuscript.edit(withLook(added, areas.length, plan.look));
    manuscript.turnTo(areas.length);
    return undefined;
  });
}

function openArea(manuscript: Manuscript, { name, look, rows: map }: AreaLayout): void {
  const { area } = manuscript;
  const { areas } = manuscript.source.layout;
  const size = sizeOrUsual(map);
  const [fields, read] = formFor({ name, look, ...size });
  const leave = (label: string, run: () => void, disabled = false): HTMLElement =>
    button(
      label,
      () => {
        dialog.close();
        run();
      },
      { disabled },
    );
  const remove = (): void => {
    manuscript.edit(withoutArea(manuscript.source, area));
    toast('Area removed. Undo brings it back.');
  };
  const dialog = openForm('Area', fields, 'Apply', () => {
    const plan = read();
    if (typeof plan === 'string') return plan;
    let { source } = manuscript;
    if (isUnread(source, area)) return 'This area is over the limit. Cut it down in the text first.';
    if (plan.rows !== map.length || plan.cols !== size.cols)
      source = withMap(source, area, resize(map, plan.rows, plan.cols));
    if (plan.name !== name) source = withAreaName(source, area, plan.name);
    if (plan.look !== look) source = withLook(source, area, plan.look);
    manuscript.edit(source);
    return undefined;
  });
  // A narrow screen has no room for the other areas' tabs, so they are here too.
  const others = areas.flatMap((other, index) =>
    index === area ? [] : leave(`Go to ${other.name}`, () => manuscript.turnTo(index)),
  );
  const ways = [leave('Add an area', () => openNewArea(manuscript)), leave('Remove area', remove, areas.length < 2)];
  dialog.element.querySelector('form')?.after(h('div', { class: 'menu area-ways' }, ...ways, ...others));
  // The focus in a text box would bring up a phone's keyboard, over these.
  if (matchMedia('(pointer: coarse)').matches) dialog.element.querySelector<HTMLElement>('.primary')?.focus();
}

/** A tab for each area. The one in view opens its form. */
export class AreaTabs {
  readonly element = h('div', { class: 'areas', role: 'group', 'aria-label': 'Areas' });
  readonly #manuscript: Manuscript;
  #built = '';

  constructor(manuscript: Manuscript) {
    this.#manuscript = manuscript;
  }

  refresh(): void {
    const manuscript = this.#manuscript;
    const tabs = manuscript.source.layout.areas.map(({ name, rows }) => ({ name, ...sizeOf(rows) }));
    const wanted = JSON.stringify([tabs, manuscript.area]);
    if (wanted === this.#built) return;
    this.#built = wanted;
    const hadFocus = this.element.contains(document.activeElement);
    const buttons = tabs.map(({ name, rows, cols }, index) => {
      if (index !== manuscript.area)
        return button(h('span', {}, name), () => manuscript.turnTo(index), { title: name });
      const open = (): void => manuscript.areaLayout && openArea(manuscript, manuscript.areaLayout);
      const label = h('span', {}, h('b', {}, name), ' ', h('small', {}, `${rows} × ${cols}`));
      return button([label, glyph('pencil')], open, { 'aria-current': 'true', 'aria-haspopup': 'dialog' });
    });
    const add = button([glyph('plus'), 'Area'], () => openNewArea(manuscript), { 'aria-label': 'Add an area' });
    fill(this.element, ...buttons, add);
    const current = buttons[manuscript.area];
    current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    // A form gives the focus back to the tab that opened it, which is gone by then.
    queueMicrotask(() => (hadFocus || document.activeElement === document.body) && current?.focus());
  }
}
