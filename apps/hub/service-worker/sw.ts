// Serves the site offline, and decides when a new release takes over. See docs/offline.md.

declare const self: ServiceWorkerGlobalScope & {
  /** The site's files, filled in by the build. A file with a hash in its name has no revision. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
};
/** The folders of the pages that show a game, filled in by the build. */
declare const GAME_PAGES: string[];

/** The site's root, with its trailing slash. */
const ROOT = self.registration.scope;
/** Releases share a cache, so an update fetches only what changed. Sites on one origin do not. */
const CACHE = `game-hub ${ROOT}`;
/** Holds the cache keys of the release that last took over. */
const LAST_RELEASE = `${ROOT}?last-release`;

/** The cache key of each file in this release, by its address. */
const cacheKeys: ReadonlyMap<string, string> = new Map(
  self.__WB_MANIFEST.map(({ url, revision }) => {
    const address = addressOf(url);
    return [address, revision ? `${address}?revision=${revision}` : address];
  }),
);

self.addEventListener('install', (event) => {
  event.waitUntil(cacheRelease());
});

self.addEventListener('activate', (event) => {
  // The page of a first visit needs the cache too, for the chunks that it has yet to request.
  event.waitUntil(self.clients.claim());
  // The files of a release that is being installed would be mistaken for old ones.
  if (!self.registration.installing) event.waitUntil(dropOlderReleases());
});

self.addEventListener('fetch', (event) => {
  const response = respond(event.request);
  if (response) event.respondWith(response);
});

// src/offline.ts asks a waiting release to take over, and says whether its page has just reloaded.
self.addEventListener('message', (event) => {
  const { data: isFresh, source } = event as { data: unknown; source: unknown };
  const freshPage = isFresh === true && source instanceof Client ? source : undefined;
  event.waitUntil(takeOverUnlessPlaying(freshPage));
});

/** A page's address is its folder, since some hosts redirect `index.html` there. */
function addressOf(url: string): string {
  const { origin, pathname } = new URL(url, ROOT);
  return origin + pathname.replace(/\/index\.html$/, '/');
}

function readCache(key: string): Promise<Response | undefined> {
  return caches.match(key, { cacheName: CACHE, ignoreVary: true });
}

/** Fails if any file does, so that a release is never installed in part. */
async function cacheRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(
    [...cacheKeys.values()].map(async (key) => {
      if (await readCache(key)) return;
      // The revision in the query bypasses a stale copy in a proxy, as well as in the browser.
      await cache.add(key);
    }),
  );
}

/** Keeps the previous release, for a page that was still loading it when this one took over. */
async function dropOlderReleases(): Promise<void> {
  const cache = await caches.open(CACHE);
  const lastKeys = ((await (await readCache(LAST_RELEASE))?.json()) ?? []) as string[];
  const kept = new Set([...cacheKeys.values(), ...lastKeys]);
  const dropped = (await cache.keys()).filter(({ url }) => !kept.has(url));
  await Promise.all(dropped.map((request) => cache.delete(request)));
  await cache.put(LAST_RELEASE, Response.json([...cacheKeys.values()]));
}

/** Responds to a request for one of the site's files. Any other is left to the browser. */
function respond(request: Request): Response | Promise<Response> | undefined {
  if (request.method !== 'GET') return undefined;
  const address = addressOf(request.url);
  // A page finds its scripts by relative addresses, so it cannot be served without its slash.
  if (cacheKeys.has(`${address}/`)) {
    return Response.redirect(`${address}/${new URL(request.url).search}`);
  }
  // A chunk that this release does not list may belong to the previous one.
  const key = address.startsWith(`${ROOT}assets/`) ? address : cacheKeys.get(address);
  return key === undefined ? undefined : readOrFetch(key, request);
}

async function readOrFetch(key: string, request: Request): Promise<Response> {
  const cached = await readCache(key).catch(() => undefined);
  return cached ?? fetch(request);
}

/**
 * Takes over unless a game is open, other than in a page that has just been reloaded. Tabs are
 * checked by address, because one that is frozen in the background could not reply to a message.
 */
async function takeOverUnlessPlaying(freshPage: Client | undefined): Promise<void> {
  const hasGame = ({ url }: Client): boolean =>
    GAME_PAGES.some((folder) => addressOf(url) === `${ROOT}${folder}/`);
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (pages.every((page) => page.id === freshPage?.id || !hasGame(page))) await self.skipWaiting();
}

// Makes this file a module, so that it may redeclare `self`.
export {};
