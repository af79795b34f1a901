/** A number in [0, 1) that depends only on its arguments, so a square always looks the same. */
export function hash(x: number, y: number, salt = 0): number {
  let mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + salt * 977, 0x165667b1) ^ 0x5bd1e995;
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/** Like `hash`, but between whole numbers it slopes evenly from one value to the next. */
export function noise(x: number, y: number, salt = 0): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const along = (row: number): number =>
    hash(left, row, salt) * (left + 1 - x) + hash(left + 1, row, salt) * (x - left);
  return along(top) * (top + 1 - y) + along(top + 1) * (y - top);
}
