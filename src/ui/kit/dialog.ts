import { labelOf } from '../../input/bindings.ts';
import { Listeners } from '../../storage/listeners.ts';
import { button, byId, type Child, h } from './dom.ts';
import { arrowsMoveFocus, controlsIn, lettersPressButtons } from './focus.ts';
import { icon } from './icons.ts';

export interface Dialog {
  readonly element: HTMLDialogElement;
  /** Aborted when it closes. */
  readonly closed: AbortSignal;
  close(): void;
}

const openDialogs: Dialog[] = [];

const changes = new Listeners();

/** The listener hears of every dialog that opens or closes. */
export function onDialogsChange(listener: () => void): void {
  changes.add(listener);
}

export function dialogCount(): number {
  return openDialogs.length;
}

/** A modal dialog hides the rest of the page from the eye and from screen readers, so the notices go where it is. */
function moveNotices(): void {
  const header = topDialog()?.element.querySelector('header');
  if (header) header.after(byId('notices'));
  else byId('canvas').after(byId('notices'));
}

export function topDialog(): Dialog | undefined {
  return openDialogs.at(-1);
}

export function closeDialogs(): void {
  for (const dialog of openDialogs.toReversed()) dialog.close();
}

/** Shows a modal dialog. The focus goes to its `autofocus` or its first control, and comes back when it closes. */
export function openDialog(title: string, children: Child[], className = ''): Dialog {
  const closing = new AbortController();
  const close = (): void => {
    if (closing.signal.aborted) return;
    openDialogs.splice(openDialogs.indexOf(dialog), 1);
    moveNotices();
    element.close();
    element.remove();
    closing.abort();
    changes.publish();
  };
  const body = h('div', { class: 'dialog-body' }, ...children);
  const header = h(
    'header',
    {},
    h('h2', {}, title),
    button(icon('close'), close, { 'aria-label': 'Close', class: 'square' }),
  );
  const element = h('dialog', { class: `panel ${className}`, 'aria-label': title }, header, body);
  const dialog = { element, closed: closing.signal, close };
  element.addEventListener('close', close);
  element.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    event.preventDefault();
    if (!event.repeat) close();
  });
  // Only a press that both begins and ends outside: the tap that opened the dialog began before it was there.
  let pressedOutside = false;
  element.addEventListener('pointerdown', ({ target }) => {
    pressedOutside = target === element;
  });
  element.addEventListener('click', ({ target }) => target === element && pressedOutside && close());
  arrowsMoveFocus(element);
  lettersPressButtons(element, labelOf);
  openDialogs.push(dialog);
  document.body.append(element);
  element.showModal();
  moveNotices();
  (body.querySelector<HTMLElement>('[autofocus]') ?? controlsIn(body)[0])?.focus();
  changes.publish();
  return dialog;
}

/** Text that may scroll, which a keyboard can only do if it takes the focus. */
export function reading(label: string, ...children: Child[]): HTMLElement {
  return h('section', { class: 'scrolling-text', tabindex: 0, 'aria-label': label }, ...children);
}

/**
 * A dialog that asks for something. If `submit` returns or throws an error message, that is shown for another try;
 * otherwise the dialog closes.
 */
export function openForm(
  title: string,
  fields: Child[],
  submitLabel: string,
  submit: () => string | undefined | Promise<string | undefined>,
): Dialog {
  const errorLine = h('p', { class: 'form-error', role: 'alert' });
  const submitButton = h('button', { class: 'primary' }, submitLabel);
  const form = h('form', { novalidate: true }, ...fields, errorLine, submitButton);
  const dialog = openDialog(title, [form]);
  const answer = (why: string | undefined): void => (why ? errorLine.replaceChildren(why) : dialog.close());
  // Enter clicks the button too. A frame without `allow-forms` never sends `submit`.
  submitButton.addEventListener('click', (event) => {
    event.preventDefault();
    const result = submit();
    // At once where it can be, so that the very next key reaches the game.
    if (result instanceof Promise) result.then(answer, (error: Error) => answer(error.message));
    else answer(result);
  });
  return dialog;
}

/** Shows text, selected, for the player to copy. */
export function openTextToCopy(title: string, label: string, text: string): void {
  const box = h('textarea', { readonly: true, rows: 4 }, text);
  openDialog(title, [field(label, box)]);
  box.select();
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return h('label', { class: 'field' }, h('span', {}, label), control);
}
