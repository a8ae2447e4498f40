import { Hono } from 'hono';
import { accepts } from 'hono/accepts';
import { etag } from 'hono/etag';
import { getMimeType } from 'hono/utils/mime';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { SettingError } from '../settings.ts';

/** The built hub names no server, or another. Served from here, it must name this one. */
const SERVER_TAG = /(<meta name="score-server" content=")[^"]*/;

/** The service worker stores the pages again when this mark in it changes. */
const WORKER_MARK = 'pages-as-built';

interface SiteFile {
  type: string;
  plain: Uint8Array<ArrayBuffer>;
  /** A file that is gzip already has none. */
  gzipped?: Uint8Array<ArrayBuffer>;
}

function asServed(address: string, content: Buffer<ArrayBuffer>): Buffer<ArrayBuffer> {
  const edited = (from: RegExp | string, to: string): Buffer<ArrayBuffer> =>
    Buffer.from(content.toString().replace(from, to));
  if (address === '/sw.js') return edited(WORKER_MARK, 'pages-with-api');
  return address.endsWith('.html') ? edited(SERVER_TAG, '$1api/') : content;
}

/** Reads the regular files, by URL path. Links are not followed. */
function readFolder(folder: string): Map<string, SiteFile> {
  const files = new Map<string, SiteFile>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const type = getMimeType(path) ?? 'application/octet-stream';
    const address = `/${relative(folder, path).replaceAll(sep, '/')}`;
    const plain = asServed(address, readFileSync(path));
    const isGzip = plain[0] === 0x1f && plain[1] === 0x8b;
    files.set(address, { type, plain, gzipped: isGzip ? undefined : gzipSync(plain) });
  }
  return files;
}

/**
 * Serves the built hub, which is small, from memory. No request reaches the disk, so none can name
 * a file outside the folder. Throws `SettingError` if the hub has not been built.
 */
export function site(folder: string): Hono {
  let files: Map<string, SiteFile>;
  try {
    files = readFolder(folder);
  } catch {
    throw new SettingError(`The hub is not in ${folder}. Build it with "pnpm build".`);
  }

  const routes = new Hono();
  routes.get('*', etag({ weak: true }), (c) => {
    const { path, url } = c.req;
    if (files.has(`${path}/index.html`)) {
      return c.redirect(`.${path.slice(path.lastIndexOf('/'))}/${new URL(url).search}`, 301);
    }
    const found = files.get(path.endsWith('/') ? `${path}index.html` : path);
    const file = found ?? files.get('/404.html');
    if (!file) return c.notFound();

    const supports = ['gzip', 'identity'];
    const encoding = accepts(c, { header: 'Accept-Encoding', supports, default: 'identity' });
    const gzipped = encoding === 'gzip' ? file.gzipped : undefined;
    // A file under assets/ has its content hash in its name.
    const isImmutable = found && path.startsWith('/assets/');
    return c.body(gzipped ?? file.plain, found ? 200 : 404, {
      'Content-Type': file.type,
      'Cache-Control': isImmutable ? 'public, max-age=31536000, immutable' : 'no-cache',
      Vary: 'Accept-Encoding',
      ...(gzipped && { 'Content-Encoding': 'gzip' }),
    });
  });
  return routes;
}
