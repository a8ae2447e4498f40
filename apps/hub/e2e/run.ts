import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { CHROME, findBrowser } from './browser.ts';

if (findBrowser()) {
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const args = [cli, 'test', ...process.argv.slice(2)];
  process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;
} else if (process.env.CI === 'true') {
  console.error(
    `The browser tests must run in CI, but no browser was found.\n${CHROME.howToGetOne}`,
  );
  process.exitCode = 1;
} else {
  console.warn(`Skipped the browser tests: no browser was found.\n${CHROME.howToGetOne}`);
}
