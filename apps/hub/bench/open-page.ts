import type { Browser, Page } from '@playwright/test';

/** A laptop's page, with no service worker to fetch the whole site during a measurement. */
export function openPage(browser: Browser, locale?: string): Promise<Page> {
  return browser.newPage({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
    locale,
  });
}
