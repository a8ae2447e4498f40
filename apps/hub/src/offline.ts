const INVITE_EVERY_MS = 2000;

/** The page was reloaded, and has had no input since. */
let isFresh = false;

/** Has the site kept for offline play, once the page has loaded. See docs/offline.md. */
export function keepOffline(): void {
  if (import.meta.env.DEV) return;
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  isFresh = navigation?.type === 'reload';
  // A screen reader clicks with no pointer, and a two-finger swipe is a wheel.
  for (const type of ['keydown', 'pointerdown', 'click', 'wheel']) {
    addEventListener(type, () => (isFresh = false), true);
  }
  addEventListener('load', () => {
    // Where there are no service workers, the site simply needs the network.
    register().catch(() => undefined);
  });
}

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  let { controller } = serviceWorker;
  serviceWorker.addEventListener('controllerchange', () => {
    // A page's first worker brings no new release.
    if (controller) location.reload();
    controller = serviceWorker.controller;
  });

  // This code is built into assets/, one folder below the site's root.
  const registration = await serviceWorker.register(
    new URL(/* @vite-ignore */ '../sw.js', import.meta.url),
  );
  await registration.update().catch(() => undefined);
  // No event tells of another tab's game closing.
  setInterval(() => {
    if (!document.querySelector('[data-game]')) registration.waiting?.postMessage(false);
  }, INVITE_EVERY_MS);

  // A game page gives way only to the release that it finds as it loads.
  const invite = (): void => registration.waiting?.postMessage(isFresh);
  registration.installing?.addEventListener('statechange', invite);
  invite();
}
