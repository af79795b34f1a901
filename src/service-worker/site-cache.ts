import { type Build, PAGE } from './build.ts';

/** Begins the name of each of the game's caches. */
export const APP_NAME = 'ring-and-fountain';

/** The copies of the site at one address: a cache for this build, and one for each build that a tab may still run. */
export class SiteCache {
  readonly #scope: string;
  readonly #build: Build;
  readonly #prefix: string;
  readonly #name: string;

  constructor(scope: string, build: Build) {
    this.#scope = scope;
    this.#build = build;
    // An address holds no space, so a copy of the game in a subfolder has another prefix.
    this.#prefix = `${APP_NAME} ${scope} `;
    this.#name = this.#prefix + build.id;
  }

  /** Stores this build. Rejects, and stores nothing, if the host has a file missing, cut short or of another build. */
  async fill(): Promise<void> {
    const downloads = await Promise.all(
      [...Object.keys(this.#build.files), PAGE].map(async (path) => {
        // The browser's HTTP cache saves a download, but may hold a stale copy.
        const response = await this.#download(path, 'default').catch(() => this.#download(path, 'reload'));
        return { path, response };
      }),
    );
    const cache = await caches.open(this.#name);
    for (const { path, response } of downloads) await cache.put(this.#scope + path, response);
  }

  /** The page is stored last, so it stands for the whole build. */
  async isFilled(): Promise<boolean> {
    return (await this.find(PAGE)) !== undefined;
  }

  /** A file of this build, or else an earlier build's asset: those have a hash in their names, so none is mistaken. */
  async find(path: string): Promise<Response | undefined> {
    const others = path.startsWith('assets/') ? await this.otherBuilds() : [];
    for (const cacheName of [this.#name, ...others]) {
      const response = await caches.match(this.#scope + path, { cacheName, ignoreVary: true });
      if (response) return response;
    }
    return undefined;
  }

  /** The names of the game's other caches for this address. Other apps on the host have caches in the same list. */
  async otherBuilds(): Promise<string[]> {
    const firstReleases = `workbox-precache-v2-${this.#scope}`;
    const isOwn = (name: string): boolean => name.startsWith(this.#prefix) || name === firstReleases;
    return (await caches.keys()).filter((name) => isOwn(name) && name !== this.#name);
  }

  async deleteAll(): Promise<void> {
    await Promise.all([this.#name, ...(await this.otherBuilds())].map((name) => caches.delete(name)));
  }

  async #download(path: string, cache: RequestCache): Promise<Response> {
    const response = await fetch(this.#scope + path, { cache, integrity: this.#build.files[path] });
    if (path !== PAGE) return response;
    // Some hosts add a script to every page, so the page is known by the build's id and not by a hash.
    const html = await response.text();
    if (!html.includes(this.#build.id) || !html.includes('</html>')) throw new Error(`${PAGE} is not this build's.`);
    // A new response, since one that was redirected may not answer a navigation.
    return new Response(html, { headers: response.headers });
  }
}
