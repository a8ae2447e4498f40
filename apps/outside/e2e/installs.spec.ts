import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, run, test } from './apps.fixture.ts';
import { playForVoucher, winnerModule } from './loyalty.fixture.ts';
import { playEachGame } from './play.fixture.ts';

const install = (app, ...sources) =>
  run(`npm install --no-audit --no-fund "${sources.join('" "')}"`, app);

/** Runs a module in Node, where any warning is a failure. */
const inNode = (app, code, argument = '') => {
  writeFileSync(
    `${app}/check.mjs`,
    `console.error = (text) => { throw new Error(text); };\n${code}`,
  );
  return run(`node check.mjs ${argument}`, app).trim();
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

const winsIn = (app, scope) => (seed) => JSON.parse(inNode(app, winnerModule(scope), seed));

test('a Vite app on React 18.2, from the tarballs', async ({ page, tarballs, copy, serve }) => {
  const app = copy('examples/vite');
  install(app, ...tarballs);
  expect(inNode(app, onServer('@games'))).toBe('2048');
  run('npm run build', app);
  await playEachGame(page, await serve('vite preview --host 127.0.0.1', app));

  // Each bundles its dependencies in its own way, and must still find the workers.
  await test.step('in Vite 8’s dev server', async () => {
    await playEachGame(page, await serve('vite --host 127.0.0.1', app));
  });
  await test.step('in Vite 7’s', async () => {
    const older = copy('examples/vite');
    install(older, 'vite@7', ...tarballs);
    await playEachGame(page, await serve('vite --host 127.0.0.1', older));
  });
});

/** A server component. A game with a seed comes drawn from the server, and one without comes empty. */
const ALL_GAMES_PAGE = `
  import { Game2048 } from '@games/react/2048';
  import { BubbleJam } from '@games/react/bubble-jam';
  import { Dig } from '@games/react/dig';
  import { Emojinos } from '@games/react/emojinos';
  import '@games/react/styles.css';

  export default function Page() {
    return (
      <main style={{ display: 'grid', gridTemplateColumns: 'repeat(4, 22rem)', marginLeft: '-14rem' }}>
        <Game2048 seed="hello" storageKey="example" />
        <Dig seed="hello" />
        <BubbleJam />
        <Emojinos seed="hello" />
      </main>
    );
  }`;

test('a Next.js app on React 19, from the tarballs', async ({
  page,
  request,
  tarballs,
  copy,
  serve,
}) => {
  const app = copy('examples/next');
  mkdirSync(`${app}/app/all`);
  writeFileSync(`${app}/app/all/page.tsx`, ALL_GAMES_PAGE);
  install(app, ...tarballs);
  run('npm run build', app);
  const url = await serve('next start --hostname 127.0.0.1', app);
  const html = await (await request.get(`${url}all`)).text();
  expect(html).toContain('data-game="2048" data-state="idle"');
  await playEachGame(page, `${url}all`);
  await playForVoucher(page, url, winsIn(app, '@games'));
});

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
  await playForVoucher(page, site, winsIn(app, 'game-hub'));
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
