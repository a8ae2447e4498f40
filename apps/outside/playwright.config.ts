import { defineConfig } from '@playwright/test';
import { findBrowser } from '../hub/e2e/browser.ts';

export default defineConfig({
  testDir: 'e2e',
  // The tests of the tarballs share one folder of them, so they take turns.
  workers: 2,
  projects: [
    { name: 'tarballs', testIgnore: 'git-url.spec.ts', workers: 1 },
    { name: 'git', testMatch: 'git-url.spec.ts' },
  ],
  forbidOnly: true,
  reporter: 'list',
  // Each test installs and builds an app.
  timeout: 600_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: { executablePath: findBrowser() }, viewport: { width: 1600, height: 900 } },
});
