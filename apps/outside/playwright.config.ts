import { defineConfig } from '@playwright/test';
import { findBrowser } from '../hub/e2e/browser.ts';

export default defineConfig({
  testDir: 'e2e',
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  // Each test installs and builds an app.
  timeout: 600_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: { executablePath: findBrowser() }, viewport: { width: 1600, height: 900 } },
});
