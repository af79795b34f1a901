// zlib takes each match as it comes. Finding the cheapest path through all of them packs the atlas much smaller.
import { deflateSync } from 'node:zlib';
import { Bits, type Code, codeFor } from './huffman.ts';

const WINDOW = 32_768;
const BLOCK = 32_768;
const SHORTEST = 3;
const LONGEST = 258;
const MOST_TRIES = 4096;
const PASSES = 6;
const END_OF_BLOCK = 256;
const HEADER_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/** A symbol, and the extra bits that follow it. */
type Token = readonly [symbol: number, extra: number, extraBits: number];
/** A copy of earlier bytes, or with a distance of 0, one literal byte. */
type Step = readonly [length: number, distance: number];

/** Deflate's scale for lengths and distances, which has `2 ** fine` symbols to each doubling. */
function scaled(value: number, fine: number, first: number): Token {
  const bits = Math.max(0, 31 - Math.clz32(value) - fine);
  return [first + (bits << fine) + (value >> bits), value & ((1 << bits) - 1), bits];
}

function lengthToken(length: number): Token {
  return length === LONGEST ? [285, 0, 0] : scaled(length - SHORTEST, 2, 257);
}

/** For each byte, the nearest copy of each length that could start there, and the copy from the line above. */
function findCopies(data: Uint8Array, stride: number): Step[][] {
  const latest = new Map<number, number>();
  const earlier = new Int32Array(data.length);
  return Array.from(data, (byte, at) => {
    const most = Math.min(LONGEST, data.length - at);
    const run = (from: number): number => {
      let length = 0;
      while (length < most && data[from + length] === data[at + length]) length++;
      return length;
    };
    const key = (byte << 16) | ((data[at + 1] ?? 0) << 8) | (data[at + 2] ?? 0);
    let from = latest.get(key) ?? -1;
    earlier[at] = from;
    latest.set(key, at);
    const copies: Step[] = at >= stride && stride <= WINDOW ? [[run(at - stride), stride]] : [];
    for (let best = 0, tries = 0; from >= 0 && at - from <= WINDOW && best < most && tries < MOST_TRIES; tries++) {
      if (data[from + best] === data[at + best] && run(from) > best) {
        best = run(from);
        copies.push([best, at - from]);
      }
      from = earlier[from] as number;
    }
    return copies;
  });
}

/** The tokens of the cheapest way to write a block, at the prices of the last pass's codes. */
function cheapest(block: Uint8Array, copies: readonly Step[][], codes: readonly Code[]): [Token, Token?][] {
  const price = (code: number, [symbol, , extraBits]: Token): number =>
    (codes[code] ? codes[code].lengths[symbol] || 12 : 5) + extraBits;
  const lengthPrices = Array.from({ length: LONGEST + 1 }, (_, length) =>
    price(0, lengthToken(Math.max(length, SHORTEST))),
  );
  const costs = new Float64Array(block.length + 1);
  const steps: Step[] = [];
  for (let at = block.length - 1; at >= 0; at--) {
    let least = price(0, [block[at] as number, 0, 0]) + (costs[at + 1] as number);
    let [bestLength, bestDistance] = [1, 0];
    for (const [longest, distance] of copies[at] as Step[]) {
      const base = price(1, scaled(distance - 1, 1, 0));
      for (let length = Math.min(longest, block.length - at); length >= SHORTEST; length--) {
        const cost = base + (lengthPrices[length] as number) + (costs[at + length] as number);
        if (cost >= least) continue;
        least = cost;
        bestLength = length;
        bestDistance = distance;
      }
    }
    costs[at] = least;
    steps[at] = [bestLength, bestDistance];
  }
  const tokens: [Token, Token?][] = [];
  for (let at = 0; at < block.length; ) {
    const [length, distance] = steps[at] as Step;
    tokens.push(distance ? [lengthToken(length), scaled(distance - 1, 1, 0)] : [[block[at] as number, 0, 0]]);
    at += length;
  }
  return [...tokens, [[END_OF_BLOCK, 0, 0]]];
}

function writeToken(bits: Bits, code: Code, [symbol, extra, extraBits]: Token): void {
  code.write(bits, symbol);
  bits.write(extra, extraBits);
}

/** A block's two codes, written as their lengths with the runs of zeros shortened. */
function writeCodes(bits: Bits, codes: readonly Code[]): void {
  const lengths = codes.flatMap((code) => code.lengths);
  const tokens: Token[] = [];
  for (let at = 0; at < lengths.length; ) {
    let zeros = 0;
    while (zeros < 138 && lengths[at + zeros] === 0) zeros++;
    tokens.push(zeros > 10 ? [18, zeros - 11, 7] : zeros > 2 ? [17, zeros - 3, 3] : [lengths[at] as number, 0, 0]);
    at += zeros > 2 ? zeros : 1;
  }
  const code = codeFor(
    tokens.map(([symbol]) => symbol),
    HEADER_ORDER.length,
    7,
  );
  // All three alphabets are given in full.
  bits.write(286 - 257, 5);
  bits.write(30 - 1, 5);
  bits.write(HEADER_ORDER.length - 4, 4);
  for (const symbol of HEADER_ORDER) bits.write(code.lengths[symbol] as number, 3);
  for (const token of tokens) writeToken(bits, code, token);
}

/** A zlib stream of a picture's lines, each `stride` bytes long. */
export function deflate(data: Uint8Array, stride: number): Buffer {
  const copies = findCopies(data, stride);
  const bits = new Bits();
  for (let start = 0; start < data.length; start += BLOCK) {
    let codes: Code[] = [];
    let tokens: [Token, Token?][] = [];
    for (let pass = 0; pass < PASSES; pass++) {
      tokens = cheapest(data.subarray(start, start + BLOCK), copies.slice(start, start + BLOCK), codes);
      codes = [286, 30].map((size, at) =>
        codeFor(
          tokens.flatMap((pair) => pair[at]?.[0] ?? []),
          size,
          15,
        ),
      );
    }
    bits.write(Number(start + BLOCK >= data.length), 1);
    bits.write(2, 2);
    writeCodes(bits, codes);
    for (const pair of tokens)
      for (const [at, token] of pair.entries()) writeToken(bits, codes[at] as Code, token as Token);
  }
  // The two bytes before the blocks and the checksum after them are the same however the data is packed.
  const plain = deflateSync(data, { level: 9 });
  return Buffer.concat([plain.subarray(0, 2), Buffer.from(bits.bytes), plain.subarray(-4)]);
}
