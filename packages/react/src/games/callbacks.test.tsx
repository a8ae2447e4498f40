import { act, render } from '@testing-library/react';
import { createRef, lazy, Suspense } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { pass } from '../testing/backend.fixture.ts';
import { GAMES, open } from '../testing/games.fixture.tsx';
import { wait } from '../testing/mount.fixture.tsx';
import { circling, mount, NEARLY_WON, PAIR } from './2048/game.fixture.tsx';
import { Game2048 } from './2048/index.ts';

const [g2048, dig, jam] = GAMES;
const valuesOf = (callback, field) => callback.mock.calls.map(([each]) => each[field]);

/** As a database gives it back: a copy, with its fields in another order. */
const stored = (record) =>
  JSON.parse(JSON.stringify(record), (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).reverse()) : part,
  );

describe('a record that comes back', () => {
  test.each(GAMES)('late never rewinds $id', (entry) => {
    const onChange = vi.fn();
    const game = open(entry, { onChange });
    game.move();
    game.settle();
    game.click('New game');
    game.move();
    const now = game.record();
    const [ref, records] = [createRef(), valuesOf(onChange, 'record')];
    expect(records.length).toBeGreaterThan(1);
    for (const record of records) {
      game.update({ ref, record: stored(record), seed: record.seed, config: record.config });
      expect(ref.current.getRecord()).toBe(now);
    }
  });

  test('five moves after onMove gave it leaves all 16 played', () => {
    const onMove = vi.fn();
    const game = mount({ seed: 'a', onMove });
    for (const direction of circling(16)) {
      game.press(direction);
      game.update({ seed: 'a', onMove, record: onMove.mock.calls.at(-5)?.[0].record });
    }
    expect([game.moves(), onMove.mock.calls.length]).toEqual([16, 16]);
  });

  test('does not take the player out of the mode that they chose', async () => {
    const [ref, onChange] = [createRef(), vi.fn()];
    const game = open(jam, { seed: undefined, ref, onChange });
    game.move();
    for (const name of [/modes/i, /^Timed/]) {
      game.click(name);
      await pass();
    }
    game.move();
    const now = ref.current.getRecord();
    expect([now.config.mode, valuesOf(onChange, 'cause')]).toEqual([
      'timed',
      expect.arrayContaining(['move', 'start']),
    ]);
    for (const record of valuesOf(onChange, 'record')) {
      game.update({ ref, record: stored(record) });
      expect(ref.current.getRecord()).toBe(now);
    }
  });

  test('opens if the app has changed it, has opened another since, or takes it away', () => {
    const ref = createRef();
    const game = mount({ ref, seed: 'a' });
    game.play(...circling(4));
    const record = ref.current.getRecord();
    const movesWith = (props) => (game.update({ ref, ...props }), game.moves());
    expect(movesWith({ record: { ...record, moves: record.moves.slice(0, 2) } })).toBe(2);
    expect(movesWith({ record })).toBe(4);

    expect(movesWith({ seed: 'a' })).toBe(0);
    game.play('left');
    expect(movesWith({ seed: 'a', record: ref.current.getRecord() })).toBe(1);
    expect(movesWith({ seed: 'a' })).toBe(0);
  });

  test('is still known after the app has suspended', () => {
    const ref = createRef();
    const Pending = lazy(() => new Promise(() => undefined));
    const app = (record, sibling) => (
      <Suspense>
        <Game2048 ref={ref} seed="a" record={record} />
        {sibling}
      </Suspense>
    );
    const { rerender } = render(app());
    const first = ref.current.getRecord();
    act(() => void ref.current.play('left'));
    for (const next of [app(undefined, <Pending />), app(), app(first)]) rerender(next);
    expect(ref.current.getRecord().moves).toHaveLength(1);
  });

  test('is what a game that broke opens again', () => {
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const ref = createRef();
    const game = mount({ ref, seed: 'a' });
    game.play(...circling(4));
    const record = ref.current.getRecord();
    game.update({ record, labels: { Menu: () => ({}) } });
    expect(game.state()).toBe('error');
    game.update({ record });
    expect(game.moves()).toBe(4);
  });
});

describe('a seed that comes back', () => {
  function playTwoNewGames(entry) {
    const [ref, onSeedChange] = [createRef(), vi.fn()];
    const game = open(entry, { ref, onSeedChange });
    act(() => ref.current.restart());
    act(() => ref.current.restart());
    game.move();
    return {
      seeds: onSeedChange.mock.calls.flat(),
      now: game.record(),
      recordWith: (seed) => (game.update({ ref, onSeedChange, seed }), ref.current.getRecord()),
    };
  }

  test.each(GAMES)('late leaves the game of $id in play', (entry) => {
    const { seeds, now, recordWith } = playTwoNewGames(entry);
    expect(seeds.map(recordWith)).toEqual([now, now]);
  });

  test('a second time opens its game', () => {
    const { seeds, recordWith } = playTwoNewGames(g2048);
    seeds.forEach(recordWith);
    expect(recordWith(seeds[0]).seed).toBe(seeds[0]);
  });

  test('opens its game if the app has opened another since', () => {
    const { seeds, recordWith } = playTwoNewGames(g2048);
    expect(['other', seeds[0]].map((seed) => recordWith(seed).seed)).toEqual(['other', seeds[0]]);
  });
});

describe('onChange', () => {
  test('reports moves, help and other games, and not a look at the past', () => {
    const onChange = vi.fn();
    const game = open(g2048, { onChange });
    game.move();
    act(() => game.send({ type: 'assist' }));
    expect(onChange.mock.lastCall[0].record.assisted).toBe(true);
    for (const name of ['Undo', 'Redo', 'New game', 'Undo']) game.click(name);
    act(() => [0, 1].forEach((moves) => game.send({ type: 'seek', moves })));
    expect(valuesOf(onChange, 'cause').join()).toBe('move,assist,undo,redo,start,load');
    expect(onChange.mock.lastCall[0].record).toEqual(game.record());
  });

  test.each([dig, jam])(
    'reports the time of $id each second, at a pause and at the last',
    (entry) => {
      const onChange = vi.fn();
      const game = open(entry, { onChange });
      game.move();
      act(() => {
        for (let tick = 0; tick < 346; tick++) game.send({ type: 'tick' });
      });
      game.click('Pause');
      const ticks = valuesOf(onChange, 'record').map((record) => record.ticks);
      expect(ticks).toEqual([0, 60, 120, 180, 240, 300, 346]);

      const resumed = open(entry, { record: onChange.mock.lastCall[0].record, onChange });
      expect([resumed.state(), resumed.record().ticks]).toEqual(['paused', 346]);
      resumed.click('Resume');
      act(() => resumed.send({ type: 'tick' }));
      resumed.unmount();
      expect(onChange.mock.lastCall[0]).toMatchObject({ cause: 'tick', record: { ticks: 347 } });
    },
  );

  test('reports a rule that is being typed', () => {
    const onChange = vi.fn();
    const game = open(GAMES[3], { config: { mode: 'sandbox' }, onChange });
    act(() => game.send({ type: 'draft', text: '# Ideas' }));
    expect(onChange.mock.calls).toMatchObject([
      [{ cause: 'edit', record: { config: { draft: '# Ideas' } } }],
    ]);
  });
});

describe('onEvent', () => {
  const story = (onEvent) =>
    valuesOf(onEvent, 'type')
      .filter((type, at, all) => type !== all[at - 1] || type !== 'effect')
      .join();

  test('tells a game of turns from its start to its end', () => {
    const onEvent = vi.fn();
    const game = open(g2048, { config: g2048.brief, onEvent });
    game.move();
    game.click('Undo');
    game.click('Redo');
    game.settle();
    game.click('Play again');
    expect(story(onEvent)).toBe('start,move,effect,end,undo,redo,effect,end,start');
    expect(onEvent.mock.calls.slice(0, 2).flat()).toEqual([
      { type: 'start', seed: 'a' },
      { type: 'move', move: 'left' },
    ]);
  });

  test.each(GAMES)('passes on each effect of $id once', (entry) => {
    let actor;
    const onEvent = vi.fn();
    const game = open(entry, { onEvent, onActor: (own) => (actor = own) });
    const effects = [];
    actor.on('effects', (event) => effects.push(...event.effects));
    game.move();
    game.settle();
    expect(effects).not.toEqual([]);
    expect(valuesOf(onEvent, 'effect').filter(Boolean)).toEqual(effects);
  });

  test('tells a pause, and that a game was opened and not started', () => {
    const game = open(dig, {});
    game.move();
    const onEvent = vi.fn();
    const resumed = open(dig, { record: game.record(), onEvent });
    resumed.click('Resume');
    resumed.click('Pause');
    resumed.click('New game');
    expect(story(onEvent)).toBe('load,resume,pause,start');
  });
});

describe('renderEnd', () => {
  test.each(GAMES.slice(0, 2))('shows the result of $id, also from a record', async (entry) => {
    const renderEnd = ({ status, score, record }) => <i>{`${status} ${score} ${record.seed}`}</i>;
    const game = open(entry, { config: entry.brief, renderEnd });
    expect(game.queryByText(/^won/)).toBeNull();
    game.move();
    wait(5000);
    await pass(2000);
    const text = game.getByText(/^won \d+ a$/).textContent;

    const opened = open(entry, { record: game.record(), renderEnd });
    await pass();
    expect(opened.getByRole('dialog').textContent).toContain(text);
  });
});

describe('onError', () => {
  test.each([{ seed: 7 }, { theme: 'blue' }, { renderTile: () => ({}) }])(
    'is told of %j',
    (bad) => {
      vi.spyOn(console, 'error').mockImplementation(() => undefined);
      const onError = vi.fn();
      const game = mount({ ...bad, onError, labels: {} });
      game.update({ ...bad, onError, labels: {} });
      expect(valuesOf(onError, 'code')).toEqual(['game']);
      expect(game.getByRole('alert').textContent).toContain(onError.mock.lastCall[0].message);
    },
  );

  test('is told of localStorage’s faults', () => {
    localStorage.setItem('k:save:2048', '{');
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new Error('Full.');
    });
    const onError = vi.fn();
    mount({ storageKey: 'k', onError }).play(...circling(3));
    expect(valuesOf(onError, 'code')).toEqual(['storage-read', 'storage-write']);
  });
});

describe('onNewGame', () => {
  /** A server that answers when the test says so. */
  function dealer() {
    const answers = [];
    const onNewGame = vi.fn(() => new Promise((...answer) => answers.push(answer)));
    const settle = (index) => async (value) => {
      await pass();
      answers.at(-1)[index](value);
      await pass();
    };
    return { onNewGame, deal: settle(0), fail: settle(1) };
  }

  test.each(GAMES)('deals the first game of $id and the next, but no saved one', async (entry) => {
    const { onNewGame, deal } = dealer();
    const onEvent = vi.fn();
    const props = { seed: undefined, storageKey: 'k', onNewGame, onEvent };
    const game = open(entry, props);
    await pass();
    game.move();
    expect([game.state(), game.moves(), localStorage.length]).toEqual(['loading', 0, 0]);
    await deal('one');
    expect(onNewGame.mock.calls).toMatchObject([[{ config: game.record().config }]]);
    expect(onEvent.mock.calls).toEqual([[{ type: 'start', seed: 'one' }]]);
    expect(game.queryByRole('button', { name: 'Undo' })).toBeNull();
    game.move();
    game.click('New game');
    await pass();
    expect([game.state(), game.record().seed, game.moves()]).toEqual(['loading', 'one', 1]);
    await deal('two');
    expect([game.state(), game.record().seed]).toEqual(['idle', 'two']);
    game.unmount();

    const again = open(entry, props);
    await pass();
    expect([again.record().seed, onNewGame.mock.calls.length]).toEqual(['two', 2]);
  });

  test('deals Play again, the ref’s restart and another size, but not a given seed', async () => {
    const ref = createRef();
    let count = 0;
    const onNewGame = ({ config }) => `${++count}:${config.size}`;
    const game = mount({ ref, seed: 'a', config: { board: NEARLY_WON }, onNewGame });
    const seedAfter = async (action) => {
      action();
      await pass();
      return ref.current.getRecord().seed;
    };
    game.play('left');
    expect(await seedAfter(() => game.click('Play again'))).toBe('1:3');
    expect(await seedAfter(() => act(() => ref.current.restart({ config: {} })))).toBe('2:4');
    expect(await seedAfter(() => act(() => ref.current.restart({ seed: 'b' })))).toBe('b');
    game.play(...circling(2));
    for (const [size, seed] of [
      [/^5×/, '3:5'],
      [/^4×/, 'b'],
    ]) {
      await seedAfter(() => game.click(/^Board size/));
      expect(await seedAfter(() => game.click(size))).toBe(seed);
    }
  });

  test.each([
    [g2048, '5x5', { size: 5 }],
    [dig, 'hard', { difficulty: 'hard' }],
    [jam, 'timed', { mode: 'timed' }],
  ])('is asked once for the mode prop %#', async (entry, mode, config) => {
    const [onNewGame, onModeChange] = [vi.fn(() => 'dealt'), vi.fn()];
    const game = open(entry, { seed: undefined, mode, onNewGame, onModeChange });
    await pass();
    expect(game.record()).toMatchObject({ seed: 'dealt', config });
    expect([onNewGame.mock.calls.length, onModeChange.mock.calls]).toEqual([1, []]);
  });

  test('that fails keeps the game in play, and the player tries again or cancels', async () => {
    const { onNewGame, deal, fail } = dealer();
    const [ref, onError] = [createRef(), vi.fn()];
    const game = mount({ ref, seed: 'a', config: { board: PAIR }, onNewGame, onError });
    game.play('left');
    game.click('New game');
    await fail(new Error('No plays left.'));
    expect([game.state(), ref.current.play('right')]).toEqual(['error', false]);
    game.click('Try again');
    await deal(7);
    expect(game.getByRole('alert').textContent).toContain('must be text, but got 7');
    expect(valuesOf(onError, 'code')).toEqual(['new-game', 'new-game']);

    game.click('Try again');
    await pass();
    game.click('Cancel');
    await deal('late');
    game.play('right');
    expect([ref.current.getRecord().seed, game.moves()]).toEqual(['a', 2]);
    expect(onNewGame.mock.lastCall[0].signal.aborted).toBe(true);
  });

  test('stops the clock while it is asked', async () => {
    const game = open(dig, { onNewGame: dealer().onNewGame });
    game.move();
    game.click('New game');
    await pass();
    const { ticks } = game.record();
    await pass(1000);
    expect(game.record().ticks).toBe(ticks);
  });
});

test.each([
  [{ config: { goal: 64 } }, 64],
  [{ config: { goal: 2048 } }, 2048],
  [{ config: { size: 4, goal: 2048 } }, 16_384],
  [{ config: { size: 3 } }, 16_384],
])('with %j, the size picker starts a game with the goal %i', async (props, goal) => {
  const game = open(g2048, props);
  game.click(/^Board size/);
  await pass();
  expect(game.queryAllByRole('button', { name: /^3×/ })).toHaveLength(goal === 2048 ? 0 : 1);
  game.click(/^5×/);
  expect(game.record().config).toEqual({ size: 5, goal });
});
