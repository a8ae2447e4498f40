import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, inNode, install, onServer, run, test } from './apps.fixture.ts';
import { playForVoucher } from './loyalty.fixture.ts';
import { playEachGame } from './play.fixture.ts';

/** Commits a copy of the repository, and copies an example to be installed from it. */
function fromGit(copy, example) {
  const [repository, app] = [copy('.'), copy(example)];
  run(
    'git init -q && git add -A && git -c user.name=test -c user.email= commit -qm test',
    repository,
  );
  for (const file of readdirSync(app, { recursive: true }).filter((name) => /\.tsx?$/.test(name))) {
    const path = `${app}/${file}`;
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll('@games/', 'game-hub/'));
  }
  return {
    app,
    url: `git+file://${repository}`,
    commit: run('git rev-parse HEAD', repository).trim(),
  };
}

test('a Next.js app, from the repository’s git URL, by npm', async ({ page, copy, serve }) => {
  const { app, url } = fromGit(copy, 'examples/next');
  install(app, url);
  expect(inNode(app, onServer('game-hub'))).toBe('2048');
  run('npm run build', app);
  const site = await serve('next start --hostname 127.0.0.1', app);
  await playForVoucher(page, site, { app, scope: 'game-hub' });
});

test('a Vite app, from the repository’s git URL, by pnpm', async ({ page, copy, serve }) => {
  const { app, url, commit } = fromGit(copy, 'examples/vite');
  const allowed = `onlyBuiltDependencies: ["game-hub@${url}#${commit}"]\n`;
  writeFileSync(`${app}/pnpm-workspace.yaml`, allowed);
  run(`pnpm add "${url}"`, app);
  expect(inNode(app, onServer('game-hub'))).toBe('2048');
  run('npm run build', app);
  await playEachGame(page, await serve('vite preview --host 127.0.0.1', app));
  await playEachGame(page, await serve('vite --host 127.0.0.1', app));
});
