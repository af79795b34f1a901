const FIRST_SLOTS = 64;
export const NEVER = 2 ** 30 - 1;

/**
 * The fewest turns in which a search has come to each key. A `Map` scatters its keys over memory, but a search asks for
 * neighbouring keys together, so this table keeps them side by side.
 */
export class TurnsByKey {
  /** Each slot is a key plus one, or 0 while it is free, and then its turns. At most half are in use. */
  #slots = new Float64Array(2 * FIRST_SLOTS);
  #size = 0;

  /** `NEVER` for a key that has not been set. */
  get(key: number): number {
    const at = this.#find(key);
    return this.#slots[at] ? (this.#slots[at + 1] as number) : NEVER;
  }

  set(key: number, turns: number): void {
    const at = this.#find(key);
    const isNew = !this.#slots[at];
    this.#slots[at] = key + 1;
    this.#slots[at + 1] = turns;
    if (isNew && 4 * ++this.#size > this.#slots.length) this.#grow();
  }

  #find(key: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    // An odd number of slots, so that the probes come to every one.
    const leap = (Math.imul(key >> 6, 0x9e3779b1) >> 8) | 1;
    let at = (key << 1) & mask;
    while (slots[at] && slots[at] !== key + 1) at = (at + 2 * leap) & mask;
    return at;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Float64Array(2 * old.length);
    this.#size = 0;
    for (let at = 0; at < old.length; at += 2) if (old[at]) this.set((old[at] as number) - 1, old[at + 1] as number);
  }
}
