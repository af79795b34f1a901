// Fetches the file that `?pack=` names, from the page's own origin only. Loaded on demand.
import { LIMITS } from '../engine/quest.ts';
import { decodeQuestFile } from '../quest/decode.ts';
import { InputError } from '../quest/input-error.ts';
import { quote } from '../quest/safe-text.ts';

const OWN_SITE_ONLY = 'A pack opens only from the site that the game is on.';
const WEB_PAGE = /^\s*(<\?xml[^>]*>\s*)?<(!doctype|!--|html|head|body)/i;

function addressOf(path: string, link: string, page: string): URL {
  if (!path.trim()) throw new InputError('This link names no file. It should end like ?pack=my-pack.txt');
  const base = URL.canParse(link) ? link : page;
  if (!URL.canParse(path, base)) throw new InputError(`${quote(path)} is not the address of a file.`);
  const url = new URL(path, base);
  if (!/^https?:$/.test(url.protocol) || url.origin !== new URL(page).origin) {
    throw new InputError(`${quote(path)} was not opened, because it is on another site. ${OWN_SITE_ONLY}`);
  }
  return url;
}

/** Stops just past the limit, so that an endless answer does no harm. */
async function bytesOf({ body }: Response): Promise<Uint8Array> {
  const reader = body?.getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; reader && size <= LIMITS.fileBytes; ) {
    const { value } = await reader.read();
    if (!value) break;
    parts.push(value);
    size += value.length;
  }
  await reader?.cancel();
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** The text at `path`, which is relative to the `link` that named it. `page` is this page's address. */
export async function fetchPackText(path: string, link: string, page: string): Promise<string> {
  const url = addressOf(path, link, page);
  // In this mode the browser follows no redirect to another origin. The cache is checked, as the author may have mended it.
  const options = { mode: 'same-origin', cache: 'no-cache' } as const;
  const explainFailure = async (): Promise<never> => {
    // A refused redirect fails just as a lost connection does, so only a second question tells them apart.
    const answer = await fetch(url, { ...options, redirect: 'manual' }).catch(() => null);
    throw new InputError(
      answer?.type === 'opaqueredirect'
        ? `${quote(path)} was not opened, because it redirects to another site or to nowhere. ${OWN_SITE_ONLY}`
        : `${quote(path)} did not load. Check the connection. A pack that you have opened before is under More, in Packs.`,
    );
  };
  const response = await fetch(url, options).catch(explainFailure);
  if (response.status === 404) throw new InputError(`The file ${quote(path)} was not found on this site.`);
  if (!response.ok) throw new InputError(`${quote(path)} did not load: the site answered ${response.status}.`);
  const text = decodeQuestFile(await bytesOf(response).catch(explainFailure));
  if (WEB_PAGE.test(text) || (response.headers.get('content-type')?.includes('html') && /<\/\w+>/.test(text))) {
    throw new InputError(
      `${quote(path)} is an HTML page, not a pack or a quest. The file may be missing: check its name.`,
    );
  }
  return text;
}
