// Serves a folder on a free port of this machine, for the playthroughs, the screenshots and the benchmarks.
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { staticFileHandler } from '../src/cli/static-files.ts';

/** The built game. SITE names another build of it. */
export const SITE = process.env.SITE ?? 'dist/site';

export interface Site {
  readonly url: string;
  close(): void;
}

export function folder(path: string): RequestListener {
  return staticFileHandler(resolve(path));
}

export async function serve(listener: RequestListener = folder(SITE)): Promise<Site> {
  const server = createServer(listener);
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: (): void => server.close().closeAllConnections(),
  };
}
