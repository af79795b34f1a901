/** Eight letters and digits, for a seed or for a name that no other tab will choose. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => (byte % 36).toString(36)).join('');
}
