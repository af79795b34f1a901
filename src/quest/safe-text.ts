// Control characters, bidi controls and broken halves of a pair can all make text pass for something else.
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\ufeff]/gu;

/** One line of text that is safe to show anywhere: what is unsafe becomes `mark`, and a tab becomes a space. */
export function safeText(text: string, mark = ''): string {
  return text.replaceAll('\t', ' ').replace(UNSAFE, mark);
}

/** A short, safe quotation for a message. */
export function quote(text: string): string {
  return `"${safeText(text.slice(0, 40))}${text.length > 40 ? '…' : ''}"`;
}

/** Trims any of `chars` from both ends. A regex for the far end would take quadratic time. */
export function trimChars(text: string, chars: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && chars.includes(text.charAt(start))) start++;
  while (start < end && chars.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** The text of a spreadsheet's cell, without the empty cells around it or the quotes that it was saved in. */
export function cellText(text: string, delimiters = ',;'): string {
  let cell = trimChars(text, ` \t${delimiters}`);
  // Some programs put quotes round empty cells too.
  while (/^""[,;\t]/.test(cell)) cell = cell.slice(3);
  while (/[,;\t]""/.test(cell.slice(-3))) cell = cell.slice(0, -3);
  return cell.length > 1 && cell.startsWith('"') && cell.endsWith('"') ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}
