import { startCluster } from '../../../scores/e2e/postgres.ts';
import { expect } from '../hub.fixture.ts';
import { SLOW } from '../slow.ts';
import { startProxy } from './proxy.ts';
import { member, startRoomServer, test as withServer } from './rooms.fixture.ts';

const test = withServer.extend({
  async network({ server }, use) {
    const network = await startProxy([server.url], 300);
    await use(network);
    await network.close();
  },
});
test.describe.configure({ timeout: 150_000 });

async function start(ana, ben) {
  for (const each of [ana, ben]) await each.ready();
  for (const each of [ana, ben]) await each.expectPlaying();
}

const expectOffline = ({ page }) => expect(page.getByText('Offline. Play on')).toBeVisible();

test(
  'a race goes on through delay, dropped connections, a reload and a restart',
  SLOW,
  async ({ page, server, network, arrive }) => {
    const ana = member(page, 'Ana');
    const ben = await arrive('Ben', await ana.make(`${network.url}2048/`));
    await start(ana, ben);

    await ana.slide(6);
    network.drop();
    await ana.slide(6);
    await ben.expectToSee(ana);
    const board = await ana.board();
    await page.reload();
    await ana.expectMoves(12);
    expect(await ana.board()).toEqual(board);

    await server.stop('SIGKILL');
    await expectOffline(ana);
    await ana.slide(8);
    await ben.slide(2);
    await server.restart();
    await ben.expectToSee(ana);
    await ana.expectToSee(ben);
    await ana.expectMoves(20);
    for (const each of [ana, ben]) await each.press('Give up');
    await expect(page.getByRole('heading', { name: 'You win!' })).toBeVisible();

    // A clocked game starts by itself, and runs on after a reload.
    await ben.page.getByRole('radio', { name: 'Dig' }).check();
    await expect(page).toHaveURL(/\/dig\//);
    await start(ana, ben);
    await expect(ben.page.locator('.gh-stage').getByText('Ana')).toBeVisible();
    await page.keyboard.press('Space');
    const depth = ben.page.locator('.hub-race li', { hasText: 'Ana' }).locator('b');
    await expect(depth).not.toHaveText('Row 1');
    await page.reload();
    await ana.expectMoves(1);
    const time = page.locator('.gh-score dd').first();
    await expect(time).not.toHaveText(await time.textContent());
  },
);

test(
  'a duel goes on through delay, dropped connections, a reload and a restart',
  SLOW,
  async ({ page, server, network, arrive }) => {
    const ana = member(page, 'Ana');
    const ben = await arrive('Ben', await ana.make(`${network.url}emojinos/?mode=duel-human`));
    await start(ana, ben);
    await expect(ben.page.locator('.gh-scores dt')).toHaveText(['Ana', 'Ben']);
    const hand = ({ page }) => page.getByRole('group', { name: 'Your tiles' }).textContent();
    const dealt = await hand(ben);

    await ben.page.getByRole('gridcell').first().click({ force: true });
    await expect(ben.page.locator('.gh-hint')).toHaveText('It is not your turn.');
    await ana.place();
    network.drop();
    await ben.expectMoves(1);
    await expect(ben.page.getByLabel('Turn clock')).toContainText('Your turn.');
    await expect(ben.root).toHaveAttribute('data-state', 'idle');
    expect(await hand(ben)).toBe(dealt);

    await ben.place();
    await ana.expectMoves(2);
    await page.reload();
    await ana.expectPlaying();
    await ana.expectMoves(2);

    await server.stop();
    await expectOffline(ana);
    await ana.place();
    await server.restart();
    await ben.expectMoves(3);
    const cells = ({ page }) => page.locator('[role=gridcell] .gh-emo-tile').allTextContents();
    await expect(async () => expect(await cells(ben)).toEqual(await cells(ana))).toPass();

    await ana.press('Leave');
    await expect(page).toHaveURL(/emojinos\/$/);
    await expect(ben.page.getByRole('heading', { name: 'You win!' })).toBeVisible();
  },
);

withServer(
  'two instances on PostgreSQL share a race, and one may be killed',
  SLOW,
  async ({ page, arrive }) => {
    const cluster = await startCluster();
    const env = { DATABASE_URL: cluster.createDatabase() };
    const servers = [await startRoomServer(env), await startRoomServer(env)];
    const [first, second] = servers;
    const balancer = await startProxy([first.url]);
    try {
      const ana = member(page, 'Ana');
      const link = await ana.make(`${balancer.url}2048/`);
      const ben = await arrive('Ben', link.replace(balancer.url, second.url));
      await start(ana, ben);
      await ana.slide(8);
      await ben.slide(3);
      await ben.expectToSee(ana);
      await ana.expectToSee(ben);

      balancer.targets = [second.url];
      await Promise.all([first.stop('SIGKILL'), ana.slide(10)]);
      await ben.slide(3);
      await ben.expectToSee(ana);
      await ana.expectToSee(ben);
      await page.reload();
      await ana.expectMoves(18);
      for (const each of [ana, ben]) await each.press('Give up');
      for (const each of [ana, ben]) await each.expectResults();
    } finally {
      await balancer.close();
      for (const server of servers) await server.remove();
      cluster.remove();
    }
  },
);
