// What the build, the service worker and the page agree on.

/** One build of the site, as scripts/offline-site.ts describes it to the service worker. */
export interface Build {
  /** A hash of all the files. The page holds it too, in `<meta name="build">`. */
  readonly id: string;
  /** The integrity hash of every file but the page, by its path. */
  readonly files: Readonly<Record<string, string>>;
}

export const PAGE = 'index.html';

/** From a page to a worker. Pages of every release send `SKIP_WAITING`, so it must keep that name. */
export type PageMessage =
  { readonly type: 'SKIP_WAITING' } | { readonly type: 'STARTED'; readonly build: string | undefined };
