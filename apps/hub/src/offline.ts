const TAKEOVER_INTERVAL_MS = 2000;
const NETWORK_IDLE_MS = 400;

/** The page was reloaded, and has had no input since. */
let isFresh = false;

/** Registers the service worker once the page has `rendered`. See docs/hub.md. */
export function enableOffline(rendered: Promise<void>): void {
  if (import.meta.env.DEV) return;
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  isFresh = navigation?.type === 'reload';
  // A screen reader clicks with no pointer, and a two-finger swipe is a wheel.
  for (const type of ['keydown', 'pointerdown', 'click', 'wheel']) {
    addEventListener(type, () => (isFresh = false), true);
  }
  // Where there are no service workers, the site simply needs the network.
  rendered.then(register).catch(() => undefined);
}

const hasGame = (): boolean => document.querySelector('[data-game]') !== null;

/** Registers the worker that caches the site with the page's language, and no other. */
export async function cacheLanguage(): Promise<ServiceWorkerRegistration> {
  const { lang } = document.documentElement;
  // This code is built into assets/, one folder below the site's root.
  const script = new URL(/* @vite-ignore */ '../sw.js', import.meta.url);
  if (lang !== 'en') script.search = `lang=${lang.slice(0, 2)}`;
  return navigator.serviceWorker.register(script);
}

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  let { controller } = serviceWorker;
  serviceWorker.addEventListener('controllerchange', () => {
    // A page's first worker brings no new release. A game that has begun since the takeover request
    // goes on with the files of the previous release, which stay cached.
    // Nor does a page reload for the worker of another language.
    const isUpdate = controller?.scriptURL === serviceWorker.controller?.scriptURL;
    if (isUpdate && (isFresh || !hasGame())) location.reload();
    controller = serviceWorker.controller;
  });

  const registration = await cacheLanguage();
  await registration.update().catch(() => undefined);
  // Chromium drops a takeover if a request reaches the old worker while it is being stopped.
  await untilNetworkIdle();
  // Poll, because no event fires when another tab's game closes.
  setInterval(() => {
    if (!hasGame()) registration.waiting?.postMessage(false);
  }, TAKEOVER_INTERVAL_MS);

  // A game page reloads only for the release that it finds as it loads.
  const requestTakeover = (): void => registration.waiting?.postMessage(isFresh);
  registration.installing?.addEventListener('statechange', requestTakeover);
  requestTakeover();
}

/** Waits until the page has its fonts, and has fetched nothing for a while. */
async function untilNetworkIdle(): Promise<void> {
  const fetched = (): number => performance.getEntriesByType('resource').length;
  for (let before = -1; before !== fetched();) {
    before = fetched();
    await new Promise((resolve) => setTimeout(resolve, NETWORK_IDLE_MS));
    await document.fonts.ready;
  }
}
