import { defineConfig } from '@playwright/test';
import { findBrowser } from './e2e/browser.ts';

// Chromium reads only the last such list, so this repeats Playwright's.
const PLAYWRIGHT_DISABLES = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
];
// Each test opens a window, and these start processes for it that cost a second of CPU time.
const UNUSED = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'];

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: {
      executablePath: findBrowser(),
      args: [`--disable-features=${[...PLAYWRIGHT_DISABLES, ...UNUSED].join()}`],
    },
    // The daily challenge follows the browser's calendar, and the tests name UTC days.
    timezoneId: 'UTC',
    // A service worker would answer the requests that tests count or refuse.
    serviceWorkers: 'block',
  },
});
