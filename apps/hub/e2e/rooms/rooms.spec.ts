import { expectAccessible } from '../axe.fixture.ts';
import { expectToFit } from '../fit.fixture.ts';
import { expect, PHONE } from '../hub.fixture.ts';
import { SLOW } from '../slow.ts';
import { button, member, test } from './rooms.fixture.ts';

test.describe.configure({ timeout: 150_000 });

const storedGames = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => /^game-hub:(?!player)/.test(key))
      .sort(),
  );

test('two friends race from a link, and a static host offers none of it', async ({
  page,
  game,
  server,
  arrive,
}) => {
  const asked = [];
  page.on(
    'request',
    (request) => /\/api\/|room\S*\.js/.test(request.url()) && asked.push(request.url()),
  );
  page.on('websocket', (socket) => asked.push(socket.url()));
  await game.open();
  await expect(button(page, 'Share')).toBeVisible();
  await expect(button(page, 'Play together')).toHaveCount(0);
  await game.open(`${server.url}2048/`);
  expect(asked).toEqual([]);
  await page.goto('dig/?room=BCD234');
  await expect(page.getByRole('alert')).toContainText('needs the hub’s own server');

  const ana = member(page, 'Ana');
  const link = await ana.make(`${server.url}2048/`);
  await expect(page.getByLabel('Link to this room')).toHaveValue(link);
  await expect(page.getByText('HOST=0.0.0.0 npm start')).toBeVisible();
  const stored = await storedGames(page);
  const ben = await arrive('<b>Ben</b>', link.replace('2048/', 'dig/'), PHONE);
  await expect(ben.page).toHaveURL(link);

  for (const each of [ana, ben]) await each.ready();
  for (const each of [ana, ben]) await each.expectPlaying();
  expect(await ben.board()).toEqual(await ana.board());
  await ana.slide(12);
  await ben.expectToSee(ana);
  await expectToFit(ben.page);
  await page.keyboard.press('u');
  await button(page, 'Menu').click();
  await expect(page.getByRole('button', { name: /Undo|Hint|^Watch|New game|Top ten/ })).toHaveCount(
    0,
  );
  for (const each of [ana, ben]) await each.press('Give up');

  await expect(ben.page.getByRole('heading', { name: 'Ana wins!' })).toBeFocused();
  await expect(page.getByRole('list', { name: 'In this room' })).toHaveText(
    /Ana.*1 win.*<b>Ben<\/b>/,
  );
  await button(ben.page, 'Replay of Ana').click();
  await expect(ben.page.getByRole('group', { name: 'Replay' })).toContainText('/ 12');
  expect(await storedGames(page)).toEqual(stored);
});

test(
  'tabs are players of their own, and a closed one gets its seat back',
  SLOW,
  async ({ page, context, server }) => {
    async function openTab(name, address) {
      const tab = await context.newPage();
      await tab.goto(address);
      return member(tab, name);
    }
    const ana = member(page, 'Ana');
    const link = await ana.make(`${server.url}dig/`);
    await ana.ready();
    await expectAccessible(page.getByRole('img', { name: 'QR code of the link' }));

    const ben = await openTab('Ben', server.url);
    await ben.page
      .getByLabel('Room code')
      .fill(await page.locator('.hub-room-code strong').textContent());
    await button(ben.page, 'Join').click();
    await expect(ben.page.getByLabel('Name')).toHaveValue('Ana');
    await ben.page.getByRole('radio', { name: '2048' }).check();
    await expect(page).toHaveURL(link.replace('dig/', '2048/'));
    for (const each of [ana, ben]) await each.ready();
    await ben.expectPlaying();
    await ben.slide(5);
    await ana.expectToSee(ben);
    await ben.page.close();

    const again = await openTab('Ben', link);
    await again.expectPlaying();
    await again.expectMoves(5);
    const late = await openTab('Cy', link);
    await late.page.getByRole('button', { name: /^Ben/ }).click();
    await again.slide(1);
    await late.expectMoves(6);
    await expectAccessible(late.root);

    await button(page, 'Inspect').click();
    const inspector = page.getByRole('region', { name: 'Inspector' });
    await expect(inspector.getByRole('button', { name: 'race', exact: true })).toHaveAttribute(
      'aria-current',
      'true',
    );
    await expect(inspector.getByRole('group', { name: 'Context' })).toContainText('"name": "Ben"');
    await again.slide(1);
    await expect(inspector.getByRole('list')).toContainText('played');
    await button(inspector, '2048').click();
    await expect(inspector.getByRole('button', { name: /Freeze|breakpoint/ })).toHaveCount(0);
  },
);
