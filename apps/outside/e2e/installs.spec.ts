import { readFileSync, writeFileSync } from 'node:fs';
import { expect, run, test } from './apps.fixture.ts';
import { playEachGame } from './play.fixture.ts';

const install = (app, ...sources) =>
  run(`npm install --no-audit --no-fund "${sources.join('" "')}"`, app);

/** Runs a module in Node, where any warning is a failure. */
const inNode = (app, code) => {
  writeFileSync(
    `${app}/check.mjs`,
    `console.error = (text) => { throw new Error(text); };\n${code}`,
  );
  return run('node check.mjs', app).trim();
};

const onServer = (scope) => `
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

test('a Vite app on React 18.2, from the tarballs', async ({ page, tarballs, copy, serve }) => {
  const app = copy('examples/vite');
  install(app, ...tarballs);
  expect(inNode(app, onServer('@games'))).toBe('2048');
  run('npm run build', app);
  await playEachGame(page, await serve('vite preview --host 127.0.0.1', app));
});

test('a Next.js app on React 19, from the tarballs', async ({
  page,
  request,
  tarballs,
  copy,
  serve,
}) => {
  const app = copy('examples/next');
  install(app, ...tarballs);
  run('npm run build', app);
  const url = await serve('next start --hostname 127.0.0.1', app);
  expect(await (await request.get(url)).text()).toContain('data-game="2048" data-state="idle"');
  await playEachGame(page, url);
});

const FROM_GIT = {
  npm: install,
  pnpm(app, url) {
    const [commit] = run(`git ls-remote "${url.replace('git+', '')}" HEAD`, app).split('\t');
    const allowed = `onlyBuiltDependencies: ["game-hub@${url}#${commit}"]\n`;
    writeFileSync(`${app}/pnpm-workspace.yaml`, allowed);
    run(`pnpm add "${url}"`, app);
  },
};

for (const [manager, add] of Object.entries(FROM_GIT)) {
  test(`a Vite app, from the repository’s git URL, by ${manager}`, async ({
    page,
    copy,
    serve,
  }) => {
    const repository = copy('.');
    run(
      'git init -q && git add -A && git -c user.name=test -c user.email= commit -qm test',
      repository,
    );
    const app = copy('examples/vite');
    writeFileSync(
      `${app}/main.tsx`,
      readFileSync(`${app}/main.tsx`, 'utf8').replaceAll('@games/', 'game-hub/'),
    );
    add(app, `git+file://${repository}`);
    expect(inNode(app, onServer('game-hub'))).toBe('2048');
    run('npm run build', app);
    await playEachGame(page, await serve('vite preview --host 127.0.0.1', app));
  });
}
