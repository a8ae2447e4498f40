import { answer } from './answer.ts';
import { dropOlderReleases, storeRelease } from './cache.ts';
import { takeOverIfFree } from './takeover.ts';

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('install', (event) => {
  event.waitUntil(storeRelease());
});

self.addEventListener('activate', (event) => {
  // The page of a first visit needs the cache too, for the chunks that it has yet to ask for.
  event.waitUntil(self.clients.claim());
  // The files of a release that is on its way would be taken for old ones.
  if (!self.registration.installing) event.waitUntil(dropOlderReleases());
});

self.addEventListener('fetch', (event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});

// src/offline.ts invites a waiting release to take over, and says whether its page is fresh.
self.addEventListener('message', (event) => {
  const { data: isFresh, source } = event as { data: unknown; source: unknown };
  const freshPage = isFresh === true && source instanceof Client ? source : undefined;
  event.waitUntil(takeOverIfFree(freshPage));
});
