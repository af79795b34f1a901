// Packs text into one word that survives a link, a chat and a mail program: KIND VERSION - LENGTH - CHECK - DATA z
import CRC32 from 'crc-32';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { LIMITS } from '../engine/quest.ts';
import { InputError } from '../quest/input-error.ts';

const KINDS = { rfg: 'record', rfq: 'quest link' } as const;
export type LinkKind = keyof typeof KINDS;

const VERSION = 1;
/** Room for the largest quest file and the longest game. */
const MAX_BYTES = LIMITS.fileBytes + 2 * LIMITS.turns;
// Deflate expands at most a thousandfold, so oversized data is noticed within a megabyte of the limit.
const INFLATE_STEP = 1024;

export function crc32(text: string): string {
  return (CRC32.str(text) >>> 0).toString(16).padStart(8, '0');
}

export function encodeLink(kind: LinkKind, text: string): string {
  const bytes = strToU8(text);
  if (bytes.length > MAX_BYTES) throw new InputError(`The ${KINDS[kind]} would be over the limit of 4 MB.`);
  const data = btoa(strFromU8(deflateSync(bytes), true))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  // The closing letter keeps a final - or _ from being cut off as punctuation.
  return `${kind}${VERSION}-${data.length}-${crc32(data)}-${data}z`;
}

function inflate(data: string, noun: string): string {
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((part) => {
    size += part.length;
    if (size > MAX_BYTES) throw new InputError(`This ${noun} unpacks to more than the limit of 4 MB.`);
    parts.push(part);
  });
  try {
    const packed = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
    for (let at = 0; at < packed.length; at += INFLATE_STEP) {
      inflater.push(packed.subarray(at, at + INFLATE_STEP), at + INFLATE_STEP >= packed.length);
    }
    const decoder = new TextDecoder('utf-8', { fatal: true });
    return parts.map((part) => decoder.decode(part, { stream: true })).join('') + decoder.decode();
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`This ${noun} has been altered: it does not unpack.`);
  }
}

/** Takes out what mail programs put in: line breaks, quoting marks, and either as percent codes. */
function withoutMailDamage(text: string): string {
  return text.replace(/%(0[9ad]|20|3e|c2%a0|e2%80%8b)|[\s>\u200b\u00ad]/gi, '');
}

/** Which kind of encoded word a text or a link holds, if any. */
export function linkKindIn(text: string): LinkKind | undefined {
  return /(?:^|#|%23)[^\w#]{0,4}(rf[gq])\d/.exec(withoutMailDamage(text))?.[1] as LinkKind | undefined;
}

/** The text that was encoded, from the word itself or a link that ends in it. Throws an InputError that says why not. */
export function decodeLink(kind: LinkKind, text: string): string {
  const noun = KINDS[kind];
  if (text.length > 2 * MAX_BYTES) throw new InputError(`This ${noun} is over the limit of 4 MB.`);
  const found = new RegExp(`(?:^|#|%23)[^\\w#]{0,4}${kind}(\\d+)(.*)`).exec(withoutMailDamage(text));
  if (!found) throw new InputError(`This is not a Ring & Fountain ${noun}: one begins with "${kind}${VERSION}-".`);
  const [, version, rest = ''] = found;
  if (Number(version) > VERSION) {
    throw new InputError(`This ${noun} is from a newer version of Ring & Fountain. Update the game to open it.`);
  }
  const [, length, check, data = ''] = /^-(\d+)-([0-9a-f]{8})-(.*)/.exec(rest) ?? [];
  if (check ? data.length < Number(length) : /^(-\d*(-[0-9a-f]*)?)?\W*$/.test(rest)) {
    throw new InputError(`This ${noun} is cut short. Ask for the whole of it.`);
  }
  const body = data.slice(0, Number(length));
  if (version !== String(VERSION) || crc32(body) !== check) {
    throw new InputError(`This ${noun} has been altered or cut short: its checksum does not match.`);
  }
  return inflate(body, noun);
}
