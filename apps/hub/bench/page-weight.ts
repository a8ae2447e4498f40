import type { Browser } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { games } from '../src/game-list.ts';
import { modeAddress, modesOf } from '../src/modes/list.ts';
import { openPage, untilFetched } from './open-page.ts';
import { report } from './report.ts';

/** The second level has a lesson in Emojinos, and the sixth has none. */
const LEVELS = [2, 6];

/** Each game's page, its daily, and each of its modes. */
const ADDRESSES = games.flatMap(({ id }) => [
  `${id}/`,
  `${id}/?daily`,
  ...modesOf(id).flatMap((mode) => [
    modeAddress(id, mode),
    ...(mode.levels ? LEVELS.map((level) => modeAddress(id, mode, level)) : []),
  ]),
]);

/**
 * Weighs every script that each address fetches for a newcomer, before the first input.
 *
 * @param language Weighs only each game's page, in that language.
 */
export async function pageWeight(
  browser: Browser,
  hubUrl: string,
  language?: string,
): Promise<void> {
  for (const address of language ? games.map(({ id }) => `${id}/`) : ADDRESSES) {
    const page = await openPage(browser, language);
    const scripts: Promise<Buffer>[] = [];
    page.on('response', (response) => {
      if (response.request().resourceType() === 'script') scripts.push(response.body());
    });
    await page.goto(hubUrl + address);
    await page.waitForSelector('.hub-today');
    await untilFetched(page, () => scripts.length);
    const bodies = await Promise.all(scripts);
    await page.close();
    const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    report(`Script of /${address}${language ? ` in ${language}` : ''}`, bytes / 1000, 'kB', {
      most: 135,
    });
  }
}
