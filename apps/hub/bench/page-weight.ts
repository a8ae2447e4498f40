import type { Browser } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { openPage } from './open-page.ts';
import { report } from './report.ts';

/** Weighs every script that the page fetches before the first move. */
export async function pageWeight(browser: Browser, url: string): Promise<void> {
  const page = await openPage(browser);
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.body());
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.waitForSelector('[data-state="idle"]');
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  report(`JavaScript of ${new URL(url).pathname}, gzipped`, bytes / 1000, 'kB', { most: 135 });
}
