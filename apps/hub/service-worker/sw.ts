// Serves the site offline, and decides when a new release takes over. See docs/hub.md.
import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;
/** The folders of the pages that show a game, filled in by the build. */
declare const GAME_PAGES: string[];

/** The site's root, with its trailing slash. */
const ROOT = self.registration.scope;
const ASSETS = `${ROOT}assets/`;
/** Holds the chunks of the previous release, for a page that was still on it at the takeover. */
const PREVIOUS_CACHE = `game-hub previous ${ROOT}`;
/** Where release 0.1.0 kept its files. */
const FIRST_CACHE = `game-hub ${ROOT}`;
/**
 * The score server names itself in the pages that it serves, and changes this text to match. So a
 * site that gains or loses its server gets a new worker, which stores the pages again.
 */
const PAGES_MARK = 'pages-as-built';

/** The page registers the worker with its language, unless that is English. */
const LANGUAGE = new URLSearchParams(self.location.search).get('lang') ?? 'en';

/** The hub's phrases, and the whole locales that the Embed page can show. */
const OF_A_LANGUAGE = /^assets\/(?:phrases\/)?(de|es|ja)[.-]/;

const isNeeded = ({ url }: PrecacheEntry): boolean =>
  (OF_A_LANGUAGE.exec(url)?.[1] ?? LANGUAGE) === LANGUAGE;

const precache: PrecacheController = new PrecacheController({
  plugins: [
    {
      // The revision in the query bypasses a stale copy in a proxy.
      requestWillFetch: ({ request, event }) =>
        Promise.resolve(
          event.type === 'install'
            ? new Request(precache.getCacheKeyForURL(request.url) ?? request)
            : request,
        ),
    },
  ],
});
// The build fills in the site's files. One with a hash in its name has no revision.
precache.addToCacheList(
  (self.__WB_MANIFEST as PrecacheEntry[]).filter(isNeeded).map(({ url, revision }) => ({
    url,
    revision: url.endsWith('.html') ? `${revision ?? ''}-${PAGES_MARK}` : revision,
  })),
);

self.addEventListener('install', (event) => void precache.install(event));

self.addEventListener('activate', (event) => {
  // The page of a first visit needs the cache too, for the chunks that it has yet to request.
  event.waitUntil(self.clients.claim());
  // The files of a release that is being installed would be mistaken for old ones.
  if (self.registration.installing) return;
  event.waitUntil(keepPreviousChunks().finally(() => precache.activate(event)));
});

// src/offline.ts asks a waiting release to take over, and says whether its page has just reloaded.
self.addEventListener('message', (event) => {
  const { data: isFresh, source } = event as { data: unknown; source: unknown };
  const freshPage = isFresh === true && source instanceof Client ? source : undefined;
  event.waitUntil(takeOverUnlessPlaying(freshPage));
});

registerRoute(
  new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./], cleanURLs: false }),
);

// A page finds its scripts by relative addresses, so it cannot be served without its slash.
registerRoute(
  ({ url }) => precache.getCacheKeyForURL(pageIn(url)) !== undefined,
  // With the page gone from the cache, a host that drops the slash would redirect back for ever.
  async ({ url, request }) =>
    (await precache.matchPrecache(pageIn(url)))
      ? Response.redirect(`${url.origin}${url.pathname}/${url.search}`)
      : fetch(request),
);

registerRoute(
  ({ url }) => url.href.startsWith(ASSETS),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

const pageIn = ({ origin, pathname }: URL): string => `${origin}${pathname}/index.html`;

/** Call it before the precache drops the files that this release does not list. */
async function keepPreviousChunks(): Promise<void> {
  const source = (await caches.has(FIRST_CACHE)) ? FIRST_CACHE : precache.strategy.cacheName;
  await caches.delete(PREVIOUS_CACHE);
  const [from, to] = await Promise.all([caches.open(source), caches.open(PREVIOUS_CACHE)]);
  for (const request of await from.keys()) {
    const isOld = request.url.startsWith(ASSETS) && !precache.getCacheKeyForURL(request.url);
    const response = isOld && (await from.match(request));
    if (response) await to.put(request, response);
  }
  await caches.delete(FIRST_CACHE);
}

/**
 * Takes over unless a game is open, other than in a page that has just been reloaded. Tabs are
 * checked by address, because one that is frozen in the background could not reply to a message.
 */
async function takeOverUnlessPlaying(freshPage: Client | undefined): Promise<void> {
  function hasGame({ url }: Client): boolean {
    const folder = url.replace(/(\/(index\.html)?)?([?#].*)?$/, '');
    return GAME_PAGES.some((name) => folder === ROOT + name);
  }
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (pages.every((page) => page.id === freshPage?.id || !hasGame(page))) await self.skipWaiting();
}
