// Answers requests with the built site's files, and with nothing else.
import { createHash } from 'node:crypto';
import { readFile, realpath } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';

const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.ico': 'image/x-icon',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};
/** The build puts a hash of the content in these names, so they can be cached for good. */
const HASHED_NAME = /^\/assets\/.*-[\w-]{8,}\.\w+$/;

/** Null unless the address names a visible file that really lies in the site. */
async function findFile(site: string, url: string): Promise<{ path: string; bytes: Buffer } | null> {
  try {
    const path = decodeURIComponent(url.split('?', 1)[0] as string).replace(/\/$/, '/index.html');
    if (/(^|[/\\])\./.test(path)) return null;
    const root = await realpath(site);
    const file = await realpath(join(root, path));
    return file.startsWith(root + sep) ? { path, bytes: await readFile(file) } : null;
  } catch {
    return null;
  }
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'Content-Type': CONTENT_TYPES['.txt'], Allow: 'GET, HEAD' }).end(`${message}\n`);
}

export function staticFileHandler(site: string): RequestListener {
  const gzipCache = new Map<string, Buffer>();
  return async ({ method, url = '/', headers }: IncomingMessage, response: ServerResponse): Promise<void> => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (method !== 'GET' && method !== 'HEAD') return refuse(response, 405, 'Only GET and HEAD are served.');
    const file = await findFile(site, url);
    if (!file) return refuse(response, 404, 'Not found.');

    const type = CONTENT_TYPES[extname(file.path)] ?? 'application/octet-stream';
    const tag = `W/"${createHash('sha256').update(file.bytes).digest('base64url').slice(0, 20)}"`;
    response.setHeader('ETag', tag);
    response.setHeader('Vary', 'Accept-Encoding');
    response.setHeader(
      'Cache-Control',
      HASHED_NAME.test(file.path) ? 'public, max-age=31536000, immutable' : 'no-cache',
    );
    if (headers['if-none-match'] === tag) {
      response.writeHead(304).end();
      return;
    }
    let body = file.bytes;
    if (
      /text|json|xml/.test(type) &&
      /\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/.test(`${headers['accept-encoding']}`)
    ) {
      body = gzipCache.get(tag) ?? gzipSync(body);
      gzipCache.set(tag, body);
      response.setHeader('Content-Encoding', 'gzip');
    }
    response.writeHead(200, { 'Content-Type': type, 'Content-Length': body.length }).end(body);
  };
}
