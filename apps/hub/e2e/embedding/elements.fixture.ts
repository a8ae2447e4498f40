import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hostFolder, HUB } from '../host.ts';
import { expect, test as base } from '../hub.fixture.ts';

export const test = base.extend({
  /** Opens a page of a static site that serves the elements as `/games/`. Returns what it fetches. */
  async openPlain({ page }, use) {
    const folder = await mkdtemp(join(tmpdir(), 'game-hub-plain-'));
    const built = `${HUB}/node_modules/@games/react/dist/browser`;
    await cp(built, `${folder}/games`, { recursive: true });
    const hosts = [];
    const violations = [];
    page.on(
      'console',
      (message) =>
        /Content.Security.Policy/.test(message.text()) && violations.push(message.text()),
    );
    await use(async (body, headers, before) => {
      await writeFile(`${folder}/index.html`, `<!doctype html><meta charset="utf-8">${body}`);
      const fetched = [];
      const host = await hostFolder(folder, '/', headers, (request, response, next) => {
        fetched.push(request.url);
        if (before) before(request, response, next);
        else next();
      });
      hosts.push(host);
      await page.goto(host.url);
      return fetched;
    });
    await Promise.all(hosts.map((host) => host.close()));
    await rm(folder, { recursive: true });
    expect(violations).toEqual([]);
  },
});
