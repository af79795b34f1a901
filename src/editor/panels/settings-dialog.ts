// The quest's settings as a form. Each change goes into the text at once.
import { LIMITS } from '../../engine/quest.ts';
import { count } from '../../text/names.ts';
import { field, openDialog } from '../../ui/kit/dialog.ts';
import { button, h } from '../../ui/kit/dom.ts';
import { ruleSettingsOf } from '../model/parsed-text.ts';
import type { QuestDocument } from '../model/quest-document.ts';
import { type QuestSetting, withSetting } from '../model/text-edits.ts';

const YES_NO_SETTINGS = [
  ['wait', 'Waiting', 'The hero may let a turn pass.'],
  ['omens', 'Omens', 'Monsters show where they will go.'],
  ['cheats', 'Cheats', 'The menu offers the cheats.'],
] as const;

/** Ties a text box to a setting. Returns the function that brings it up to date. */
export function bindSetting(
  doc: QuestDocument,
  name: QuestSetting,
  box: HTMLInputElement | HTMLTextAreaElement,
): () => void {
  box.addEventListener('input', () => doc.edit(withSetting(doc.parsed, name, box.value), name));
  box.addEventListener('blur', () => doc.endUndoGroup());
  return () => {
    const value = doc.parsed.layout.settings[name]?.value ?? '';
    // The quest's text has no blank at the end of a value, but the author may have just typed one between words.
    if (box.value.trim() !== value) box.value = value;
  };
}

function choiceRow(legend: string, tip: string, ...controls: HTMLElement[]): HTMLElement {
  const caption = h('span', {}, h('b', {}, legend), h('small', {}, tip));
  return h('div', { class: 'setting-choice', role: 'group', 'aria-label': legend }, caption, ...controls);
}

function ringField(doc: QuestDocument): HTMLElement {
  const options = Array.from({ length: LIMITS.ringUses + 1 }, (_, uses) =>
    h('option', { value: uses }, uses > 0 ? count(uses, 'use') : 'No Ring'),
  );
  const select = h('select', { 'aria-label': 'Uses of the Ring' }, ...options);
  select.value = `${ruleSettingsOf(doc.parsed).ring}`;
  select.addEventListener('change', () => doc.edit(withSetting(doc.parsed, 'ring', select.value)));
  return choiceRow('The Ring', 'Hides the hero from all but Riders and Nazgûl.', select);
}

export function openSettingsDialog(doc: QuestDocument): void {
  const textField = (name: QuestSetting, label: string, placeholder?: string): HTMLElement => {
    const box = name === 'intro' ? h('textarea', { rows: 4 }) : h('input', { placeholder, autocomplete: 'off' });
    bindSetting(doc, name, box)();
    return field(label, box);
  };
  const refreshers: (() => void)[] = [];
  const choiceField = (name: 'moves' | 'wait' | 'omens' | 'cheats', legend: string, tip: string): HTMLElement => {
    const options = name === 'moves' ? { '4': '4 ways', '8': '8 ways' } : { no: 'No', yes: 'Yes' };
    const buttons = Object.entries(options).map(([value, label]) => {
      const each = button(label, () => {
        doc.edit(withSetting(doc.parsed, name, value));
        for (const refresh of refreshers) refresh();
      });
      refreshers.push(() => {
        const current = ruleSettingsOf(doc.parsed)[name];
        each.setAttribute('aria-pressed', String(value === (name === 'moves' ? `${current}` : current ? 'yes' : 'no')));
      });
      return each;
    });
    return choiceRow(legend, tip, ...buttons);
  };
  const textFields = [
    textField('title', 'Title'),
    textField('intro', 'Words at the start'),
    textField('won', 'Words on winning'),
    textField('quit', 'Words on quitting'),
  ];
  const ruleFields = [
    choiceField('moves', 'Moves', 'With 8, everyone steps diagonally too.'),
    ringField(doc),
    ...YES_NO_SETTINGS.map(([name, legend, tip]) => choiceField(name, legend, tip)),
    textField('seed', 'Seed, to fix the dice', 'Fresh dice each game'),
  ];
  for (const refresh of refreshers) refresh();
  const columns = h('div', { class: 'settings-columns' }, h('div', {}, ...ruleFields), h('div', {}, ...textFields));
  openDialog('Quest settings', [columns], 'wide');
}
