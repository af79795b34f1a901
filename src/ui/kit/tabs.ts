import { button, type Child, fill, h } from './dom.ts';

export interface Tabs {
  readonly list: HTMLElement;
  readonly panel: HTMLElement;
}

/**
 * A row of tabs and the panel that they fill, with the first one chosen. Every tab takes the focus as a plain button
 * does, so that a dialog's arrow keys and a gamepad reach them all.
 */
export function tabs(label: string, pages: Readonly<Record<string, () => Child[]>>): Tabs {
  const panel = h('div', { role: 'tabpanel' });
  const buttons = Object.entries(pages).map(([name, content]) => {
    const choose = (): void => {
      for (const each of buttons) each.setAttribute('aria-selected', String(each === tab));
      panel.setAttribute('aria-label', name);
      fill(panel, ...content());
    };
    const tab = button(name, choose, { role: 'tab' });
    return tab;
  });
  buttons[0]?.click();
  return { list: h('div', { role: 'tablist', 'aria-label': label }, ...buttons), panel };
}
