import { expect } from '@playwright/test';

/** Runs in the page. A database that the hub has not made yet is left unmade. */
function countEntries() {
  return new Promise((resolve) => {
    const opening = indexedDB.open('game-hub');
    opening.onupgradeneeded = () => opening.transaction.abort();
    opening.onerror = () => resolve(0);
    opening.onsuccess = () => {
      const counting = opening.result.transaction('entries').objectStore('entries').count();
      counting.onsuccess = () => resolve(counting.result);
      opening.result.close();
    };
  });
}

export const expectInHistory = (page, count) =>
  expect.poll(() => page.evaluate(countEntries)).toBe(count);

export async function openFile(page, file) {
  await page.goto('history/');
  await page.locator('input[type=file]').setInputFiles(file);
}

/** Returns the path of the file. */
export async function exportFile(page) {
  await page.goto('history/');
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export' }).click();
  return (await saving).path();
}
