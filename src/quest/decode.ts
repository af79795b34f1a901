import { LIMITS } from '../engine/quest.ts';
import { InputError } from './input-error.ts';
import { TOO_LARGE } from './read.ts';

/** Bytes 0x80 to 0x9F. Some releases of Node decode Windows-1252 as Latin-1, which lacks them. */
const WINDOWS_1252 = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';
const SAMPLE = 4096;

/** Detects UTF-16 by its byte-order mark, or else by the zero byte that goes with each ASCII character. */
function utf16EncodingOf(sample: Uint8Array): string | null {
  if (sample[0] === 0xff && sample[1] === 0xfe) return 'utf-16le';
  if (sample[0] === 0xfe && sample[1] === 0xff) return 'utf-16be';
  const zeros = (side: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) * 8 <= sample.length) return null;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16EncodingOf(bytes.subarray(0, SAMPLE));
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // With a byte-order mark it is UTF-8 all the same, and only its broken bytes are lost.
    if (bytes[0] === 0xef && bytes[1] === 0xbb) return new TextDecoder().decode(bytes);
    // Excel's "Macintosh" formats end each line with a carriage return alone, and use that system's old encoding.
    if (bytes.includes(0x0d) && !bytes.includes(0x0a)) return new TextDecoder('macintosh').decode(bytes);
    const codes = new Uint16Array(bytes).map((byte) => (byte >> 5 === 4 ? WINDOWS_1252.charCodeAt(byte - 0x80) : byte));
    return new TextDecoder('utf-16le').decode(codes);
  }
}

/** A file's text, from UTF-8, UTF-16, Windows-1252 or Mac Roman. Throws an InputError if it is too large, or is not text. */
export function decodeQuestFile(bytes: Uint8Array): string {
  if (bytes.length > LIMITS.fileBytes) throw new InputError(TOO_LARGE);
  const text = decode(bytes);
  const sample = text.slice(0, SAMPLE);
  // A few control characters pass, and the reader reports them. Escape is not counted: pasted colours contain it.
  const controls = sample.replaceAll('\x1b', '').match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls > 3 + sample.length / 20 || /^(%PDF-|\{\\rtf|PK\p{Cc}|‰PNG)/u.test(sample)) {
    throw new InputError('This is not a plain text file. Save the quest as text (.txt) or as CSV.');
  }
  if (/^\s*<!doctype html/i.test(sample) && text.includes('<script')) {
    throw new InputError('This is a web page, not a quest’s text. If it is a game in one file, open it in a browser.');
  }
  return text;
}
