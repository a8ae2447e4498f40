import { keys, ROOT } from './release.ts';

/** Releases share a cache, so an update fetches only what changed. Sites on one origin do not. */
const cacheName = `game-hub ${ROOT}`;
/** Holds the keys of the release that last took over. */
const LAST_RELEASE = `${ROOT}?last-release`;

/** Fails if any file does, so that a release is never installed in part. */
export async function storeRelease(): Promise<void> {
  const cache = await caches.open(cacheName);
  await Promise.all(
    [...keys.values()].map(async (key) => {
      if (await read(key)) return;
      // The revision in the query gets past a stale copy in a proxy, as well as in the browser.
      await cache.add(key);
    }),
  );
}

export function read(key: string): Promise<Response | undefined> {
  return caches.match(key, { cacheName, ignoreVary: true });
}

/** The last release stays, for a page that was still loading it when this one took over. */
export async function dropOlderReleases(): Promise<void> {
  const cache = await caches.open(cacheName);
  const lastKeys = ((await (await read(LAST_RELEASE))?.json()) ?? []) as string[];
  const kept = new Set([...keys.values(), ...lastKeys]);
  const dropped = (await cache.keys()).filter(({ url }) => !kept.has(url));
  await Promise.all(dropped.map((request) => cache.delete(request)));
  await cache.put(LAST_RELEASE, Response.json([...keys.values()]));
}
