import { deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { type Colour, channels, type Picture, paint } from './picture.ts';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const INDEXED = 3;

function crc32(bytes: Buffer): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

function word(value: number): Buffer {
  return Buffer.from(channels(value));
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

type Packer = (lines: Uint8Array, stride: number) => Buffer;

const quickly: Packer = (lines) => deflateSync(lines, { level: 9 });

/** An indexed-colour PNG, which pngjs cannot write. */
export function encodeIndexed({ width, height, pixels }: Picture, packer: Packer = quickly): Buffer {
  // Translucent colours come first, which keeps the tRNS chunk short.
  const colours = [...new Set(pixels)].sort((a, b) => (a & 0xff) - (b & 0xff) || a - b);
  if (colours.length > 256) throw new Error(`An indexed PNG holds 256 colours, and this picture has ${colours.length}`);
  const indexes = new Map<Colour, number>(colours.map((colour, index) => [colour, index]));
  const lines = Buffer.alloc((width + 1) * height);
  pixels.forEach((colour, at) => {
    lines[at + Math.floor(at / width) + 1] = indexes.get(colour) as number;
  });
  const alphas = colours.map((colour) => colour & 0xff).filter((alpha) => alpha < 0xff);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from([8, INDEXED, 0, 0, 0])])),
    chunk('PLTE', Buffer.from(colours.flatMap((colour) => channels(colour).slice(0, 3)))),
    ...(alphas.length ? [chunk('tRNS', Buffer.from(alphas))] : []),
    chunk('IDAT', packer(lines, width + 1)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

export function encodeTrueColour({ width, height, pixels }: Picture): Buffer {
  const png = new PNG({ width, height });
  pixels.forEach((colour, at) => {
    png.data.writeUInt32BE(colour, at * 4);
  });
  return PNG.sync.write(png, { filterType: 2, deflateLevel: 3, deflateStrategy: 0 });
}

export function decode(bytes: Buffer): Picture {
  const { width, height, data } = PNG.sync.read(bytes);
  return paint(width, height, (x, y) => data.readUInt32BE((y * width + x) * 4));
}
