import { test as base, expect } from '@playwright/test';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../src/gather.ts';

export { expect, ROOT };

// An app outside the workspace sees nothing of the pnpm that runs these tests.
const own = Object.entries(process.env).filter(
  ([name]) => !/^(npm_(?!config_(registry|cache))|pnpm_|NODE_PATH|INIT_CWD|FORCE_COLOR)/.test(name),
);
const env = { ...Object.fromEntries(own), NEXT_TELEMETRY_DISABLED: '1' };

export function run(command, cwd) {
  try {
    return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${command} failed:\n${error.stdout}${error.stderr}`, { cause: error });
  }
}

export const install = (app, ...sources) =>
  run(`npm install --no-audit --no-fund "${sources.join('" "')}"`, app);

/** Runs a module in Node, where any warning is a failure. */
export const inNode = (app, code, argument = '') => {
  writeFileSync(
    `${app}/check.mjs`,
    `console.error = (text) => { throw new Error(text); };\n${code}`,
  );
  return run(`node check.mjs ${argument}`, app).trim();
};

export const onServer = (scope) => `
  import { createElement } from 'react';
  import { renderToString } from 'react-dom/server';
  import { rules } from '${scope}/2048';
  const entries = { 2048: 'Game2048', dig: 'Dig', 'bubble-jam': 'BubbleJam', emojinos: 'Emojinos' };
  for (const [id, name] of Object.entries(entries)) {
    const { [name]: Game } = await import('${scope}/react/' + id);
    for (const seed of ['a', undefined]) renderToString(createElement(Game, { seed }));
  }
  await import('${scope}/react/elements');
  console.log(rules.id);`;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export const test = base.extend({
  tarballs: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies
    async ({}, use) => {
      rmSync(`${ROOT}/tarballs`, { recursive: true, force: true });
      const [, printed] = /^npm install "(.*)"$/m.exec(run('pnpm pack:all', ROOT));
      const written = readdirSync(`${ROOT}/tarballs`).map((name) => join(ROOT, 'tarballs', name));
      expect(printed.split('" "')).toEqual(written);
      await use(written);
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  /** Copies a folder of the repository out of it, and gives the copy's path. */
  // eslint-disable-next-line no-empty-pattern -- as above
  async copy({}, use) {
    const outside = mkdtempSync(join(tmpdir(), 'outside-'));
    await use((folder) => {
      const to = mkdtempSync(join(outside, 'app-'));
      const filter = (path) =>
        !/\/(node_modules|dist|tarballs|test-results|\.git|\.turbo|\.next)$/.test(path);
      cpSync(join(ROOT, folder), to, { recursive: true, filter });
      return to;
    });
    rmSync(outside, { recursive: true, force: true });
  },
  /** Starts a server with `--port`, and gives its address. */
  async serve({ request }, use) {
    const servers = [];
    await use(async (command, cwd) => {
      const port = await freePort();
      servers.push(
        spawn(`exec node_modules/.bin/${command} --port ${port}`, {
          cwd,
          env,
          shell: true,
          stdio: 'ignore',
        }),
      );
      const url = `http://127.0.0.1:${port}/`;
      await expect(async () => expect(await request.get(url)).toBeOK()).toPass();
      return url;
    });
    for (const server of servers) server.kill();
  },
});
