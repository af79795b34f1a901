import { sizeOf } from '../../engine/grid.ts';
import { button, fill, h } from '../../ui/kit/dom.ts';
import type { QuestDocument } from '../model/quest-document.ts';
import { openAreaDialog, openNewAreaDialog } from './area-dialogs.ts';
import { editorIcon } from './icons.ts';

/** A tab for each area. Pressing the selected one opens its dialog. */
export class AreaTabs {
  readonly element = h('div', { class: 'area-tabs', role: 'group', 'aria-label': 'Areas' });
  readonly #doc: QuestDocument;
  /** What the tabs show, as JSON, so that they are rebuilt only when it changes. */
  #shown = '';

  constructor(doc: QuestDocument) {
    this.#doc = doc;
  }

  refresh(): void {
    const doc = this.#doc;
    const tabs = doc.parsed.layout.areas.map(({ name, rows }) => ({ name, ...sizeOf(rows) }));
    const wanted = JSON.stringify([tabs, doc.area]);
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    const hadFocus = this.element.contains(document.activeElement);
    const buttons = tabs.map(({ name, rows, cols }, index) => {
      if (index !== doc.area) return button(h('span', {}, name), () => doc.selectArea(index), { title: name });
      const open = (): void => openAreaDialog(doc);
      const label = h('span', {}, h('b', {}, name), ' ', h('small', {}, `${rows} × ${cols}`));
      return button([label, editorIcon('pencil')], open, { 'aria-current': 'true', 'aria-haspopup': 'dialog' });
    });
    const add = button([editorIcon('plus'), 'Area'], () => openNewAreaDialog(doc), { 'aria-label': 'Add an area' });
    fill(this.element, ...buttons, add);
    const current = buttons[doc.area];
    current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    // A dialog gives the focus back to the tab that opened it, which is gone by then.
    queueMicrotask(() => (hadFocus || document.activeElement === document.body) && current?.focus());
  }
}
