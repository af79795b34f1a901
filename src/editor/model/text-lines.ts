// One edit needs the lines of a text several times, and splitting the largest quest takes a noticeable part of a frame.

let last: { readonly text: string; readonly lines: readonly string[] } = { text: '', lines: [''] };

export function linesOf(text: string): readonly string[] {
  if (text !== last.text) last = { text, lines: text.split('\n') };
  return last.lines;
}

/** No line may hold a line end. */
export function textOf(lines: readonly string[]): string {
  const text = lines.join('\n');
  if (lines.length > 0) last = { text, lines };
  return text;
}
