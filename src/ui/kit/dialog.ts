import { labelOf } from '../../input/bindings.ts';
import { button, type Child, h } from './dom.ts';
import { arrowsMoveFocus, controlsIn, lettersPress } from './focus.ts';
import { icon } from './icons.ts';

export interface Dialog {
  readonly element: HTMLDialogElement;
  /** Aborted when it closes. */
  readonly closed: AbortSignal;
  close(): void;
}

const open: Dialog[] = [];

export function topDialog(): Dialog | undefined {
  return open.at(-1);
}

export function closeDialogs(): void {
  for (const dialog of open.toReversed()) dialog.close();
}

/** Shows a modal dialog. The focus goes to its `autofocus` or its first control, and comes back when it closes. */
export function openDialog(title: string, children: Child[], className = ''): Dialog {
  const closing = new AbortController();
  const close = (): void => {
    if (closing.signal.aborted) return;
    open.splice(open.indexOf(dialog), 1);
    element.close();
    element.remove();
    closing.abort();
  };
  const body = h('div', { class: 'body' }, ...children);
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
  lettersPress(element, labelOf);
  open.push(dialog);
  document.body.append(element);
  element.showModal();
  (body.querySelector<HTMLElement>('[autofocus]') ?? controlsIn(body)[0])?.focus();
  return dialog;
}

/** Text that may scroll, which a keyboard can only do if it takes the focus. */
export function reading(label: string, ...children: Child[]): HTMLElement {
  return h('section', { class: 'reading', tabindex: 0, 'aria-label': label }, ...children);
}

/**
 * A dialog that asks for something. If `submit` returns or throws a complaint it is shown for another try;
 * otherwise the dialog closes.
 */
export function openForm(
  title: string,
  fields: Child[],
  verb: string,
  submit: () => string | undefined | Promise<string | undefined>,
): Dialog {
  const complaint = h('p', { class: 'complaint', role: 'alert' });
  const form = h('form', { novalidate: true }, ...fields, complaint, h('button', { class: 'primary' }, verb));
  const dialog = openDialog(title, [form]);
  const answer = (why: string | undefined): void => (why ? complaint.replaceChildren(why) : dialog.close());
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const result = submit();
    // At once where it can be, so that the very next key reaches the game.
    if (result instanceof Promise) result.then(answer, (error: Error) => answer(error.message));
    else answer(result);
  });
  return dialog;
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return h('label', { class: 'field' }, h('span', {}, label), control);
}
