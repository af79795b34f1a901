/** Writes bits in deflate's order, lowest first. */
export class Bits {
  readonly bytes: number[] = [];
  #used = 0;

  write(value: number, count: number): void {
    for (let bit = 0; bit < count; bit++, this.#used++) {
      const at = this.#used >> 3;
      this.bytes[at] = (this.bytes[at] ?? 0) | (((value >> bit) & 1) << (this.#used & 7));
    }
  }
}

export interface Code {
  /** By symbol. One that never occurs has none. */
  readonly lengths: readonly number[];
  write(bits: Bits, symbol: number): void;
}

function lengthsOf(counts: readonly number[], limit: number): number[] {
  const lengths = counts.map(() => 0);
  const trees = counts.flatMap((weight, symbol) => (weight ? [{ weight, symbols: [symbol] }] : []));
  while (trees.length > 1) {
    const pair = trees.sort((a, b) => a.weight - b.weight).splice(0, 2);
    const symbols = pair.flatMap((tree) => tree.symbols);
    for (const symbol of symbols) lengths[symbol] = (lengths[symbol] as number) + 1;
    trees.push({ weight: pair.reduce((sum, tree) => sum + tree.weight, 0), symbols });
  }
  // Evening out the counts makes the tree shallower.
  return Math.max(...lengths) > limit
    ? lengthsOf(
        counts.map((count) => Math.ceil(count / 2)),
        limit,
      )
    : lengths;
}

/** The canonical Huffman code for some symbols, out of an alphabet of `size`, no longer than `limit` bits. */
export function codeFor(symbols: readonly number[], size: number, limit: number): Code {
  // A code needs two symbols to be complete.
  const counts = Array.from({ length: size }, (_, symbol): number => (symbol < 2 ? 1 : 0));
  for (const symbol of symbols) counts[symbol] = (counts[symbol] as number) + 1;
  const lengths = lengthsOf(counts, limit);
  const words: number[] = [];
  for (let length = 1, next = 0; length <= limit; length++, next *= 2) {
    for (let symbol = 0; symbol < size; symbol++) if (lengths[symbol] === length) words[symbol] = next++;
  }
  return {
    lengths,
    write(bits, symbol) {
      for (let bit = (lengths[symbol] as number) - 1; bit >= 0; bit--) bits.write((words[symbol] as number) >> bit, 1);
    },
  };
}
