import { expect } from './hub.fixture.ts';

/** The board, its scores and every button are in view, and the page does not scroll. */
export async function expectToFit(page) {
  for (const part of await page.locator('button:visible, .gh-stage, .gh-score').all()) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  const size = await page.locator('html').evaluate((html) => [html.scrollWidth, html.scrollHeight]);
  expect(size).toEqual(Object.values(page.viewportSize()));
}
