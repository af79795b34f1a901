import type { Command } from '../../input/commands.ts';
import { repeatWhileHeld } from '../../input/pointer.ts';
import type { Repeater } from '../../input/repeater.ts';
import type { SettingsStore } from '../../storage/settings.ts';
import { button, byId, fill, h, setText } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';
import { shownKey } from '../kit/key-names.ts';

const LABELS = { undo: 'Undo', hint: 'Hint', restart: 'Restart', menu: 'Menu' } as const;
type Name = keyof typeof LABELS;

/** The four buttons that stay in view during play. */
export class MainButtons {
  readonly #keys = new Map<Name, HTMLElement>();
  readonly #hintNote = h('small', { 'aria-hidden': 'true' });

  constructor(repeater: Repeater, press: (command: Command) => void) {
    const buttons = (Object.keys(LABELS) as Name[]).map((name) => {
      const key = h('kbd', { 'aria-hidden': 'true' });
      this.#keys.set(name, key);
      const label = [icon(name), h('span', {}, LABELS[name], name === 'hint' && this.#hintNote), key];
      const attributes = {
        id: `${name}-button`,
        'aria-haspopup': name === 'menu' && 'dialog',
        'aria-describedby': name === 'hint' && 'hint-cost',
      };
      if (name !== 'undo') return button(label, () => press(name), attributes);
      const undo = h('button', { type: 'button', ...attributes }, ...label);
      repeatWhileHeld(undo, name, repeater);
      return undo;
    });
    fill(byId('main-buttons'), ...buttons);
  }

  /** `hintNote` says in a word or two what the next hint costs or gives. */
  show(settings: SettingsStore, hintNote: string): void {
    setText(this.#hintNote, hintNote);
    for (const [name, key] of this.#keys) {
      setText(key, name === 'menu' ? 'Esc' : shownKey(settings, name).replace('Shift+', '⇧'));
    }
  }
}
