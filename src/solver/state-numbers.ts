import type { State } from '../engine/state.ts';
import { stateCodes } from '../engine/state-key.ts';

const FIRST_SLOTS = 16;

function hashOf(codes: readonly number[], length: number): number {
  let hash = 0;
  for (let at = 0; at < length; at++) hash = Math.imul(hash + (codes[at] as number), 0x9e3779b1);
  return hash >> 2;
}

/**
 * Numbers states from 0 as they are first met, by the engine's key. A `Map` would need a new text for every turn that
 * a search tries, and making those takes longer than playing the turn.
 */
export class StateNumbers {
  /** A hash table, at most half full. A slot holds a state's number plus one, or 0 while it is free. */
  #slots = new Int32Array(FIRST_SLOTS);
  readonly #hashes: number[] = [];
  /** The codes of all the states, end to end, and where each begins. */
  #codes = new Uint8Array(FIRST_SLOTS);
  readonly #starts: number[] = [0];

  of(state: State, terrainId: number, drawn: number): number {
    const { codes, length } = stateCodes(state, terrainId, drawn);
    const hash = hashOf(codes, length);
    const slots = this.#slots;
    for (let slot = this.#firstSlot(hash); slots[slot]; slot = (slot + 1) & (slots.length - 1)) {
      const number = (slots[slot] as number) - 1;
      if (this.#hashes[number] === hash && this.#hasCodes(number, codes, length)) return number;
    }
    return this.#add(hash, codes, length);
  }

  #firstSlot(hash: number): number {
    return (hash ^ (hash >> 15)) & (this.#slots.length - 1);
  }

  #hasCodes(number: number, codes: readonly number[], length: number): boolean {
    const start = this.#starts[number] as number;
    if (this.#starts[number + 1] !== start + length) return false;
    for (let at = 0; at < length; at++) if (this.#codes[start + at] !== codes[at]) return false;
    return true;
  }

  #add(hash: number, codes: readonly number[], length: number): number {
    const number = this.#hashes.push(hash) - 1;
    const start = this.#starts[number] as number;
    this.#starts.push(start + length);
    if (start + length > this.#codes.length) {
      const larger = new Uint8Array(2 * (start + length));
      larger.set(this.#codes);
      this.#codes = larger;
    }
    for (let at = 0; at < length; at++) this.#codes[start + at] = codes[at] as number;
    if (2 * number >= this.#slots.length) {
      this.#slots = new Int32Array(4 * this.#slots.length);
      for (let earlier = 0; earlier < number; earlier++) this.#place(earlier);
    }
    this.#place(number);
    return number;
  }

  #place(number: number): void {
    const slots = this.#slots;
    let slot = this.#firstSlot(this.#hashes[number] as number);
    while (slots[slot]) slot = (slot + 1) & (slots.length - 1);
    slots[slot] = number + 1;
  }
}
