/** A browser's Storage, in memory. It is full for any item longer than `room`, and counts the characters `written`. */
export function memoryStorage() {
  const items = new Map();
  return {
    room: Number.POSITIVE_INFINITY,
    written: 0,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (value.length > this.room) throw new DOMException('Full.', 'QuotaExceededError');
      this.written += value.length;
      items.set(key, value);
    },
    /** Every item, to compare with a later copy. */
    copy: () => Object.fromEntries(items),
  };
}
