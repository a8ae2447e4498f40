import { read } from './cache.ts';
import { addressOf, keys, ROOT } from './release.ts';

/** The answer to a request for one of the site's files. Any other is left to the browser. */
export function answer(request: Request): Response | Promise<Response> | undefined {
  if (request.method !== 'GET') return undefined;
  const address = addressOf(request.url);
  // A page finds its scripts by relative addresses, so it cannot be served without its slash.
  if (keys.has(`${address}/`)) {
    return Response.redirect(`${address}/${new URL(request.url).search}`);
  }
  // A chunk that this release does not list may be one of the last release's.
  const key = address.startsWith(`${ROOT}assets/`) ? address : keys.get(address);
  return key === undefined ? undefined : readOrFetch(key, request);
}

async function readOrFetch(key: string, request: Request): Promise<Response> {
  const stored = await read(key).catch(() => undefined);
  return stored ?? fetch(request);
}
