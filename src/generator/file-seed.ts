/** The seed as a quest file can hold it: on one line, trimmed, and never empty. */
export function fileSeed(seed: string): string {
  return seed.replace(/[\p{Cc}\p{Cf}\p{Cs}\s]+/gu, ' ').trim() || '0';
}
