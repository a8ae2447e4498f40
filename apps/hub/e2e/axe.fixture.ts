import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Waits for `landmark`, then has axe check its whole page. */
export async function expectAccessible(landmark) {
  await expect(landmark).toBeVisible();
  // A dialog that is still fading in has not reached its contrast.
  await landmark.page().waitForFunction(() => document.getAnimations().length === 0);
  // The default mode opens a second page for each check, which only cross-origin frames need.
  const { violations } = await new AxeBuilder({ page: landmark.page() }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}
