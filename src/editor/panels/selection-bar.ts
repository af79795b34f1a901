import type { Square } from '../../engine/squares.ts';
import { button, h } from '../../ui/kit/dom.ts';
import type { Selection } from '../model/selection.ts';
import { type EditorIconName, editorIcon } from './icons.ts';

/** The buttons that act on the selection. They are shown while the Select tool is chosen. */
export class SelectionBar {
  readonly element: HTMLElement;
  readonly refresh: () => void;

  constructor(selection: Selection, cursor: () => Square | null) {
    const command = (picture: EditorIconName, label: string, run: () => void, name = label): HTMLElement =>
      button([editorIcon(picture), h('small', {}, label)], run, { 'aria-label': name, title: name });
    const paste = command('paste', 'Paste', () =>
      selection.paste(selection.rectangle ?? cursor() ?? { row: 1, col: 1 }),
    );
    const buttons = [
      command('cut', 'Cut', () => selection.cut()),
      command('copy', 'Copy', () => selection.copy()),
      paste,
      command('flipAcross', 'Flip', () => selection.flip('left-right'), 'Flip left to right'),
      command('flipDown', 'Flip', () => selection.flip('top-bottom'), 'Flip top to bottom'),
      command('bin', 'Clear', () => selection.clear()),
    ];
    this.element = h('div', { class: 'selection-bar', role: 'group', 'aria-label': 'Selection' }, ...buttons);
    this.refresh = (): void => {
      for (const each of buttons) {
        each.setAttribute('aria-disabled', String(each === paste ? !selection.canPaste : !selection.rectangle));
      }
    };
  }
}
