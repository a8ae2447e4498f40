import { chromium } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { findBrowser } from '../e2e/browser.ts';

const PUBLIC = `${import.meta.dirname}/../public`;
const PAPER = '#f6f1e7';

/** `share` is the drawing's part of the width. A mask may cut all but a circle of 80%. */
const ICONS = [
  { file: 'icon-192.png', size: 192, share: 0.9, background: 'none' },
  { file: 'icon-512.png', size: 512, share: 0.9, background: 'none' },
  { file: 'icon-maskable.png', size: 512, share: 0.56, background: PAPER },
  { file: 'apple-touch-icon.png', size: 180, share: 0.68, background: PAPER },
];

const drawing = await readFile(`${PUBLIC}/icon.svg`, 'utf8');
const browser = await chromium.launch({ executablePath: findBrowser() });
for (const { file, size, share, background } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`
    <style>
      body { display: grid; place-items: center; height: 100vh; margin: 0; background: ${background} }
      svg { width: ${Math.round(size * share)}px; overflow: visible }
    </style>${drawing}`);
  await page.screenshot({ path: `${PUBLIC}/${file}`, omitBackground: true });
}
await browser.close();
