import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, inNode, install, onServer, run, test } from './apps.fixture.ts';
import { playForVoucher } from './loyalty.fixture.ts';
import { playEachGame } from './play.fixture.ts';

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
  await playForVoucher(page, url, { app, scope: '@games' });
});
