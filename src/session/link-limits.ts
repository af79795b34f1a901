// Whether a link that is about to be shared will open for a friend.
import { count } from '../text/names.ts';

/** Discord cuts a message here, and some mail programs a link. */
const LONGEST_SAFE_LINK = 2000;
const THIS_COMPUTER = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|\[(f[cd][\da-f]{2}|fe80):.*|.+\.(local|lan|home\.arpa)|[^.:]+)$/;

/** A sentence that says why it may not, or null. */
export function linkLimit(url: string): string | null {
  const { hostname } = new URL(url);
  if (THIS_COMPUTER.test(hostname)) return 'This link opens only on this computer.';
  if (THIS_NETWORK.test(hostname)) return 'This link opens only on your own network.';
  if (url.length <= LONGEST_SAFE_LINK) return null;
  return `This link has ${count(url.length, 'character')}, and some chats cut a message at 2,000.`;
}
