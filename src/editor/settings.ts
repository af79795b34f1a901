// The quest's settings as a form. Each change goes into the text at once.
import { field, openDialog } from '../ui/kit/dialog.ts';
import { button, h } from '../ui/kit/dom.ts';
import { type QuestSetting, withSetting } from './edits.ts';
import type { Manuscript } from './manuscript.ts';
import { switchesOf } from './source.ts';

const SWITCHES = [
  ['wait', 'Waiting', 'The hero may let a turn pass.'],
  ['omens', 'Omens', 'Orcs and Nazgûl show where they will go.'],
  ['cheats', 'Cheats', 'The menu offers the cheats.'],
] as const;

/** Ties a text box to a setting. Returns the function that brings it up to date. */
export function bindSetting(
  manuscript: Manuscript,
  name: QuestSetting,
  box: HTMLInputElement | HTMLTextAreaElement,
): () => void {
  box.addEventListener('input', () => manuscript.edit(withSetting(manuscript.source, name, box.value), name));
  box.addEventListener('blur', () => manuscript.endRun());
  return () => {
    const value = manuscript.source.layout.settings[name]?.value ?? '';
    // The text drops a blank at the end, which may be the one before the next word.
    if (box.value.trim() !== value) box.value = value;
  };
}

export function openQuestSettings(manuscript: Manuscript): void {
  const worded = (name: QuestSetting, label: string, placeholder?: string): HTMLElement => {
    const box = name === 'intro' ? h('textarea', { rows: 4 }) : h('input', { placeholder, autocomplete: 'off' });
    bindSetting(manuscript, name, box)();
    return field(label, box);
  };
  const refreshers: (() => void)[] = [];
  const choice = (name: 'moves' | 'wait' | 'omens' | 'cheats', legend: string, tip: string): HTMLElement => {
    const options = name === 'moves' ? { '4': '4 ways', '8': '8 ways' } : { no: 'No', yes: 'Yes' };
    const buttons = Object.entries(options).map(([value, label]) => {
      const each = button(label, () => {
        manuscript.edit(withSetting(manuscript.source, name, value));
        for (const refresh of refreshers) refresh();
      });
      refreshers.push(() => {
        const now = switchesOf(manuscript.source)[name];
        each.setAttribute('aria-pressed', String(value === (name === 'moves' ? `${now}` : now ? 'yes' : 'no')));
      });
      return each;
    });
    const words = h('span', {}, h('b', {}, legend), h('small', {}, tip));
    return h('div', { class: 'switch', role: 'group', 'aria-label': legend }, words, ...buttons);
  };
  const words = [
    worded('title', 'Title'),
    worded('intro', 'Words at the start'),
    worded('won', 'Words on winning'),
    worded('quit', 'Words on quitting'),
  ];
  const rules = [
    choice('moves', 'Moves', 'With 8, everyone steps diagonally too.'),
    ...SWITCHES.map(([name, legend, tip]) => choice(name, legend, tip)),
    worded('seed', 'Seed, to fix the dice', 'Fresh dice each game'),
  ];
  for (const refresh of refreshers) refresh();
  const columns = h('div', { class: 'columns' }, h('div', {}, ...rules), h('div', {}, ...words));
  openDialog('Quest settings', [columns], 'wide');
}
