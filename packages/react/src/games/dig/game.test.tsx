import { rules } from '@games/dig';
import { bot } from '@games/dig/bot';
import { fireEvent } from '@testing-library/react';
import { Profiler } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { loaded, mountGame, wait } from '../../testing/mount.fixture.tsx';
import { recordOf } from '../../testing/record.fixture.ts';
import { Dig } from './index.ts';

const SHORT = { board: 'r G B Y\nG B Y R\nB Y R G' };

function mount(props = {}, Game = Dig) {
  const game = mountGame(Game, props);
  const down = (code, more) => game.key({ code, key: code === 'Space' ? ' ' : code, ...more });
  const up = (code) => fireEvent.keyUp(document.activeElement, { code });
  const tap = (...codes) => codes.forEach((code) => (down(code), up(code)));
  return {
    ...game,
    down,
    up,
    tap,
    depth: () => Number(game.getByRole('meter').ariaValueNow),
    ghost: () => game.queryByRole('img', { name: /with a ghost/ }),
    /** Holds Space to the bottom, and waits for the finish screen. */
    async finish() {
      down('Space');
      while (game.state() !== 'game-over') wait(100);
      up('Space');
      await loaded();
      wait(1000);
    },
  };
}

describe('input', () => {
  test('the timer waits for the first move, and then runs', () => {
    const game = mount({ config: SHORT });
    wait(3000);
    expect(game.figure('Time')).toBe('0.00');
    game.tap('KeyD');
    wait(1010);
    expect([game.figure('Time'), game.moves()]).toEqual(['1.00', 1]);
  });

  test('a tap is one step, a held key repeats, and the keyboard’s repeats add nothing', () => {
    const game = mount({ config: SHORT });
    game.down('ArrowRight');
    game.down('ArrowRight', { repeat: true });
    wait(150);
    expect(game.moves()).toBe(1);
    wait(500);
    expect(game.said()).toContain('Depth 1, column 4, yellow. Can be dug.');
  });

  test('keys pressed while the player is busy play as soon as they are free', () => {
    const game = mount({ config: SHORT });
    game.tap('KeyD', 'KeyS', 'ArrowDown');
    wait(3000);
    expect([game.state(), game.figure('Time')]).toEqual(['game-over', '2.20']);
  });

  test('a refused dig names the tile in the way', () => {
    const game = mount({ config: SHORT });
    game.tap('Space', 'KeyD', 'Space');
    wait(1500);
    expect(game.said()).toContain('Cannot dig. Depth 2, column 2, blue. Covered by green.');
  });

  test('a button on the screen repeats while it is held', () => {
    const game = mount({ seed: 'a' });
    const button = game.getByRole('button', { name: 'Dig' });
    fireEvent.pointerDown(button, { pointerId: 1, button: 0 });
    wait(3000);
    fireEvent.pointerUp(button, { pointerId: 1 });
    const moves = game.moves();
    wait(2000);
    expect([moves > 2, game.moves()]).toEqual([true, moves]);
  });

  test('a key that is still held at the finish does not play into the next race', async () => {
    const game = mount({ config: SHORT });
    game.down('Space');
    wait(2300);
    await loaded();
    expect([game.state(), game.queryByRole('dialog')]).toEqual(['game-over', null]);
    wait(1000);
    game.click('Race ghost');
    game.tap('KeyD');
    wait(1000);
    expect([game.moves(), game.depth()]).toEqual([1, 1]);
  });

  test('the finish screen waits for a player who is still hammering Space', async () => {
    const game = mount({ config: SHORT });
    for (let tap = 0; tap < 35; tap++, wait(120)) {
      game.tap('Space');
      await loaded();
    }
    expect([game.state(), game.queryByRole('dialog')]).toEqual(['game-over', null]);
    wait(500);
    expect(document.activeElement.textContent).toBe('Race ghost');
  });

  test('ticks render nothing while the player stands still', () => {
    const rendered = vi.fn();
    const Profiled = (props) => (
      <Profiler id="dig" onRender={rendered}>
        <Dig {...props} />
      </Profiler>
    );
    const game = mount({ config: SHORT }, Profiled);
    game.tap('KeyD');
    wait(500);
    rendered.mockClear();
    wait(2000);
    expect([rendered.mock.calls.length, game.figure('Time')]).toEqual([0, '2.41']);
  });
});

describe('a pause', () => {
  test('stops the timer and hides the shaft, and so does a dialog', () => {
    const game = mount({ seed: 'a' });
    game.tap('Space');
    wait(1500);
    game.key({ key: 'p', code: 'KeyP' });
    const time = game.figure('Time');
    wait(5000);
    expect([game.figure('Time'), game.root().querySelector('[data-hidden]')]).toEqual([
      time,
      expect.anything(),
    ]);
    game.click('Resume');
    expect(game.state()).toBe('idle');
    game.click('Help');
    expect(game.state()).toBe('paused');
  });

  test('is how a race comes back, after a reload or an undone new game', () => {
    const first = mount({ storageKey: 'test' });
    first.tap('Space');
    wait(1500);
    const depth = first.depth();
    first.unmount();

    const game = mount({ storageKey: 'test' });
    expect([game.state(), game.depth()]).toEqual(['paused', depth]);
    game.click('New game');
    game.click('Undo');
    expect([game.state(), game.depth()]).toEqual(['paused', depth]);
  });

  test('is not needed to save, but a race is written only once a second', () => {
    const game = mount({ storageKey: 'test' });
    game.tap('Space');
    const write = vi.spyOn(Storage.prototype, 'setItem');
    wait(3200);
    expect(write.mock.contexts.filter((store) => store === localStorage)).toHaveLength(3);
  });
});

describe('the finish', () => {
  test('shows the time, par, the next medal and the best of that difficulty', async () => {
    const game = mount({ seed: 'a', storageKey: 'test' });
    await game.finish();
    const time = game.figure('Time');
    expect(game.getByRole('dialog', { name: 'Finished' }).textContent).toContain(
      `${time}Par 6.40 · Your best yetBronze at 18.88`,
    );
    expect(game.figure('Best')).toBe(time);
    game.click('Difficulty: Classic');
    await loaded();
    game.click(/^Hard/);
    expect(game.figure('Best')).toBe('–');
  });

  test('at par is gold', async () => {
    const game = mount({ config: SHORT });
    await game.finish();
    expect(game.getByRole('dialog', { name: 'Gold medal' }).textContent).toContain('2.13Par 2.13');
  });

  test('is at depth 50', async () => {
    const game = mount({ seed: 'a' });
    await game.finish();
    expect([game.depth(), game.getByRole('meter').ariaValueMax]).toEqual([50, '50']);
  });

  test('offers the same shaft with a ghost of the best run, which a slower one leaves as it is', async () => {
    const game = mount({ config: SHORT, storageKey: 'test' });
    expect(game.ghost()).toBeNull();
    await game.finish();
    const best = localStorage['test:dig:runs'];
    game.click('Race ghost');
    game.tap('KeyD');
    expect(game.ghost()).not.toBeNull();
    await game.finish();
    expect(localStorage['test:dig:runs']).toBe(best);
  });

  test('of the best run can be raced again, however many came after it', async () => {
    const first = mount({ seed: 'a', storageKey: 'test' });
    await first.finish();
    first.click('New shaft');
    expect(first.ghost()).toBeNull();
    first.unmount();
    for (let length = 1; length <= 13; length++) {
      const other = mount({ config: { board: `r\n${'R\n'.repeat(length)}` }, storageKey: 'test' });
      await other.finish();
      other.unmount();
    }

    const game = mount({ storageKey: 'test' });
    game.click('Difficulty: Classic');
    await loaded();
    game.click('Race your best on Classic');
    wait(100);
    expect([game.ghost(), game.getByText('Par 6.40')]).not.toContain(null);
  });
});

test('a power-up shows its time left, and is announced', () => {
  const game = mount({ config: { board: 'r D\nG B\nB G' } });
  game.tap('KeyD');
  wait(1100);
  expect(game.getByRole('timer', { name: 'drill' }).textContent).toBe('1.5');
  expect(game.said()).toContain('Got a drill. Depth 2');
  wait(1600);
  expect(game.queryByRole('timer')).toBeNull();
});

test('a retry starts the same shaft, and a board with no way down says so', () => {
  const game = mount({ seed: 'a' });
  game.tap('Space');
  wait(500);
  game.click('Retry');
  wait(100);
  expect([game.depth(), game.queryByText('Par 6.40')]).toEqual([1, expect.anything()]);
  game.update({ config: { board: 'R G\ng B\nB R' } });
  wait(100);
  expect(game.queryByText('No way down')).not.toBeNull();
  game.update({ config: { board: `${'R '.repeat(11)}\n`.repeat(2000).replace('R', 'r') } });
  expect(game.queryByText('Too large for a par')).not.toBeNull();
});

test('a damaged look is kept aside, and reported once', () => {
  localStorage['test:dig:look'] = '{"x';
  const first = mount({ storageKey: 'test' });
  expect(first.getByRole('alert').textContent).toContain('Your choice of look is damaged');
  first.unmount();
  expect(mount({ storageKey: 'test' }).queryByRole('alert')).toBeNull();
  expect(Object.values(localStorage)).toContain('{"x');
});

test('the look is remembered', async () => {
  const first = mount({ storageKey: 'test' });
  first.click('Look');
  await loaded();
  await loaded();
  for (const name of ['Robot', 'Moon']) first.click(name);
  first.unmount();
  const game = mount({ storageKey: 'test' });
  game.click('Look');
  await loaded();
  const chosen = game.getByRole('dialog', { name: 'Look' }).querySelectorAll('[aria-pressed=true]');
  expect([...chosen].map((choice) => choice.textContent)).toEqual(['Robot', 'Moon']);
});

describe('the ghost prop', () => {
  const ghost = recordOf(rules, bot, Infinity);

  test('is raced in its own shaft alone', () => {
    expect(mount({ seed: ghost.seed, ghost }).ghost()).not.toBeNull();
    expect(mount({ seed: 'another', ghost }).ghost()).toBeNull();
  });

  test('is named in the error if it is not a valid record', () => {
    const game = mount({ ghost: { ...ghost, moves: [[0, 'up']] } });
    expect(game.root().textContent).toContain('ghost: Move 1 of the record');
  });
});

describe('version 1', () => {
  const fresh = { ...recordOf(rules, bot, 0), version: 1, seed: 'a' };

  /** Holds Space down a shaft of version 1, and returns the record that is stored. */
  async function storeRun() {
    const game = mount({ record: fresh, storageKey: 'test' });
    await game.finish();
    game.click('New shaft');
    game.unmount();
    return JSON.parse(localStorage['test:dig:runs']).runs[0];
  }

  test('has its own par, medals, first line and help', async () => {
    const game = mount({ record: fresh });
    game.click('Help');
    await loaded();
    expect(game.root().textContent).toContain('A step is three times as quick');
    expect(game.root().textContent).not.toMatch(/Big clusters|blow/);
    game.click('Close');
    await game.finish();
    expect(game.getByRole('dialog', { name: /medal/ }).textContent).toContain('Par 8.00');
  });

  test('has ghosts that are raced only in its own shafts', async () => {
    const ghost = await storeRun();
    expect(mount({ record: fresh, ghost }).ghost()).not.toBeNull();
    expect(mount({ seed: 'a', ghost, storageKey: 'test' }).ghost()).toBeNull();
  });

  test('has a best of its own, which a slower one of version 2 is not compared with', async () => {
    await storeRun();
    const game = mount({ seed: 'a', storageKey: 'test' });
    await game.finish();
    game.click('New shaft');
    for (const [button, par] of [
      ['Race your best on Classic', 'Par 6.40'],
      ['Race your record under the earlier rules', 'Par 8.00'],
      ['Race your best on Classic', 'Par 8.00'],
    ]) {
      game.click('Difficulty: Classic');
      await loaded();
      game.click(button);
      wait(100);
      expect([game.ghost(), game.queryByText(par)]).not.toContain(null);
    }
  });
});

test('a race that reaches its limit ends with no medal, and is no ghost', async () => {
  const game = mount({ config: { ...SHORT, limit: 2 }, storageKey: 'test' });
  game.tap('KeyD');
  wait(2100);
  await loaded();
  wait(1000);
  expect(game.getByRole('dialog', { name: 'Time is up' })).toBeDefined();
  expect([game.figure('Time'), game.figure('Limit')]).toEqual(['2.00', '2.00']);
  game.click('Retry');
  expect([game.state(), game.ghost()]).toEqual(['idle', null]);
});
