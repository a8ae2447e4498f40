import { bundle } from '../bundle.fixture.ts';
import { expect, LAPTOP, test } from '../hub.fixture.ts';
import { press } from '../press.fixture.ts';
import { SLOW } from '../slow.ts';

test.use(LAPTOP);

let receiver;
test.beforeAll(async () => {
  receiver = await bundle(`${import.meta.dirname}/receiver.fixture.ts`, 'receiver');
});

// The request for the hosted page is answered here, and never leaves the browser.
test.beforeEach(({ context }) =>
  context.route('https://stately.ai/**', (route) =>
    route.request().url().endsWith('.js')
      ? route.fulfill({ contentType: 'text/javascript', body: receiver })
      : route.fulfill({ contentType: 'text/html', body: '<script src="/receiver.js"></script>' }),
  ),
);

const receivedFromAll = (popUp, type) =>
  popUp.evaluate(
    (wanted) => (globalThis.received ?? []).filter((event) => event.type === wanted),
    type,
  );

/** What Stately received about the actors with a name. */
async function received(popUp, type, name) {
  const actors = await receivedFromAll(popUp, '@xstate.actor');
  const ids = actors.filter((actor) => actor.name === name).map(({ sessionId }) => sessionId);
  return (await receivedFromAll(popUp, type)).filter(({ sessionId }) => ids.includes(sessionId));
}

/** Each actor's name, after those of its ancestors. */
async function actorPaths(popUp) {
  const actors = await receivedFromAll(popUp, '@xstate.actor');
  const pathOf = ({ name, parentId }) =>
    parentId ? `${pathOf(actors.find(({ sessionId }) => sessionId === parentId))}/${name}` : name;
  return actors.map(pathOf).sort();
}

test('?inspect=stately shows the game once, its chart, and no flood of ticks', async ({
  page,
  game,
}) => {
  // A slow device has no idle time during play.
  await page.addInitScript(() => (window.requestIdleCallback = () => 0));
  const opening = page.waitForEvent('popup');
  await game.open('dig/?seed=a&inspect=stately');
  const popUp = await opening;
  await expect.poll(() => received(popUp, '@xstate.actor', 'dig')).toHaveLength(1);

  await page.keyboard.press('s');
  await expect(page.getByRole('button', { name: /^tick ×\d{2,}/ }).first()).toBeVisible();
  await expect(game.root).toHaveAttribute('data-state', 'idle');
  await page.keyboard.press('p');
  const states = async () =>
    (await received(popUp, '@xstate.snapshot', 'dig')).map(({ snapshot }) => snapshot.value);
  await expect
    .poll(states)
    .toEqual(['idle', { animating: 'digging' }, { animating: 'falling' }, 'idle', 'paused']);

  const events = await received(popUp, '@xstate.event', 'dig');
  expect(events.map(({ event }) => event.type)).toEqual(['move', 'tick', 'tick', 'pause']);
  const [actor, ...others] = await received(popUp, '@xstate.actor', 'dig');
  expect([actor.name, others]).toEqual(['dig', []]);
  expect(Object.keys(JSON.parse(actor.definition).states).sort()).toEqual([
    'animating',
    'game-over',
    'idle',
    'paused',
  ]);
  expect(actor.snapshot.context.state.shaft).toHaveLength(50);

  await expect
    .poll(async () => (await received(popUp, '@xstate.snapshot', 'session')).at(-1).snapshot)
    .toEqual({
      status: 'active',
      value: { mounted: 'paused' },
      tags: [],
      context: { phase: 'paused', holds: [], pausedBy: 'player', speeds: {} },
    });
  expect(await actorPaths(popUp)).toEqual([
    'dig',
    'outbox',
    'session',
    'session/gameLink',
    'session/inspector',
    'session/inspector/gameLink',
    'session/saver',
    'session/ticker',
    'session/visibility',
  ]);
  expect((await receivedFromAll(popUp, '@xstate.event')).length).toBeLessThan(20);
});

test('the button connects a game that is under way, and its code loads only then', async ({
  page,
  game,
}) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await game.open('2048/?seed=a&inspect');
  await page.keyboard.press('ArrowDown');
  await game.expectMoves(1);
  const button = page.getByRole('button', { name: 'Open in Stately' });
  await expect(button).toBeVisible();
  expect(scripts.join()).not.toContain('stately');

  const [popUp] = await Promise.all([page.waitForEvent('popup'), button.click()]);
  await expect
    .poll(() => received(popUp, '@xstate.actor', '2048'))
    .toMatchObject([{ name: '2048', snapshot: { context: { record: { moves: [[0, 'down']] } } } }]);
  expect(scripts.join()).toContain('stately');
});

test('a bot that is playing already is shown under the session, with its chart', async ({
  page,
  game,
}) => {
  await game.open('2048/?seed=a&inspect');
  await press(page, 'Watch');
  await expect(game.root).not.toHaveAttribute('data-moves', '0');
  const opening = page.waitForEvent('popup');
  await page.getByRole('button', { name: 'Open in Stately' }).click();
  const popUp = await opening;

  await expect.poll(() => actorPaths(popUp)).toContain('session/bot/playback');
  const [bot] = await received(popUp, '@xstate.actor', 'bot');
  expect(Object.keys(bot.snapshot.value)).toEqual(['watching']);
  expect(Object.keys(JSON.parse(bot.definition).states).sort()).toEqual([
    'hinting',
    'idle',
    'watching',
  ]);
});

test(
  'a window that connects after hundreds of events still gets every chart',
  SLOW,
  async ({ page, game }) => {
    const opening = page.waitForEvent('popup');
    await game.open('2048/?seed=a&inspect=stately');
    const popUp = await opening;
    await expect.poll(() => actorPaths(popUp)).toContain('session/saver');
    const paths = await actorPaths(popUp);
    await expect(async () => {
      for (let n = 0; n < 20; n++) await page.keyboard.press(n % 2 ? 'ArrowLeft' : 'ArrowRight');
      expect(await popUp.evaluate(() => globalThis.received.length)).toBeGreaterThan(300);
    }).toPass({ intervals: [0] });

    await expect(game.root).toHaveAttribute('data-state', 'idle');
    await popUp.reload();
    await expect.poll(() => actorPaths(popUp)).toEqual(expect.arrayContaining(paths));
    const [{ definition }] = await received(popUp, '@xstate.actor', '2048');
    expect(JSON.parse(definition).states).toHaveProperty('idle');
    // The page also gets events that were on their way during the reload. So it connects twice
    // more, and what a connection brings is counted from one chart to the next.
    const charts = () =>
      popUp.evaluate(() =>
        globalThis.received.flatMap(({ name }, at) => (name === '2048' ? at : [])),
      );
    const { length } = await charts();
    await popUp.evaluate(() => {
      for (let count = 0; count < 2; count++)
        opener.postMessage({ type: '@statelyai.connected' }, '*');
    });
    await expect.poll(charts).toHaveLength(length + 2);
    const [from, to] = (await charts()).slice(-2);
    expect(to - from).toBeLessThan(300);
  },
);

test('a blocked pop-up gets a message', async ({ page, game }) => {
  await page.addInitScript(() => (window.open = () => null));
  await game.open('2048/?inspect=stately');
  await expect(page.getByText('The browser blocked the pop-up')).toBeVisible();
});
