// Saving a file to the player's device, and choosing one from it.
import { openTextToCopy } from '../kit/dialog.ts';
import { h } from '../kit/dom.ts';
import { downloadsMayBeBlocked } from './frame.ts';

export function download(name: string, text: string, type = 'text/plain'): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h('a', { href, download: name }).click();
  // Not at once: some browsers start the download later.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (!downloadsMayBeBlocked()) return;
  const advice = `The page round this game may block downloads. If no file arrived, copy this and save it as ${name}`;
  openTextToCopy('Download', advice, text);
}

let picker: HTMLInputElement | undefined;

export function chooseFile(accept: string, chosen: (file: File) => void): void {
  // Not every browser says when a choice is cancelled, so the last input may still be here.
  picker?.remove();
  const input = h('input', { type: 'file', accept, hidden: true });
  picker = input;
  // In the page, because Safari may collect a detached input while its picker is open.
  document.body.append(input);
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    input.remove();
    if (file) chosen(file);
  });
  input.click();
}
