/**
 * A copy that is stored the same way whatever made the original. V8 has several kinds of array, and `map`, `filter` and
 * `[]` do not agree on one. Each new kind in a state makes it compile the whole turn again.
 */
export function listOf<T extends object | string>(items: readonly T[]): T[] {
  const list: (T | null)[] = [null];
  list.pop();
  for (const item of items) list.push(item);
  return list as T[];
}
