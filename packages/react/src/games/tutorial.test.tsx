import { act, fireEvent } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { sessionOf } from '../runtime/session.ts';
import { mergeStored } from '../storage/merge.ts';
import { GAMES, keyOf, open } from '../testing/games.fixture.tsx';
import { loaded, wait } from '../testing/mount.fixture.tsx';
import { mount as mountEmojinos } from './emojinos/game.fixture.tsx';

const [game2048, dig, jam] = GAMES;
const NEWCOMER = { storageKey: 'k', tutorial: undefined };

const card = () => document.querySelector('[data-teaching]');
const line = () => card()?.querySelector('[aria-live] p > :last-child').textContent;
const step = () => card()?.querySelector('[data-step]')?.dataset.step;
const isPraising = () => card()?.querySelector('[data-done=true]') !== null;
/** Long enough to read any praise. */
const read = () => wait(3500);

async function fetchLesson(game) {
  fireEvent.pointerMove(game.root());
  await loaded();
}

describe.each(GAMES)('$id', (entry) => {
  test('a newcomer’s first move is the first action, and the game is as it would be untaught', async () => {
    const untaught = open(entry);
    untaught.move();
    const expected = untaught.record();
    untaught.unmount();

    const game = open(entry, NEWCOMER);
    const opening = line();
    expect(opening).toMatch(/\w/);
    // The lesson's code comes after the move that fetches it.
    game.move();
    expect(game.record()).toEqual(expected);
    await loaded();
    game.settle();
    expect(line()).not.toBe(opening);
    expect(game.record().assisted).toBeUndefined();
  });

  test('Skip is remembered, and Help offers the tutorial again', async () => {
    const first = open(entry, NEWCOMER);
    first.click('Skip tutorial');
    expect(card()).toBeNull();
    first.unmount();

    const game = open(entry, NEWCOMER);
    expect(card()).toBeNull();
    game.key({ key: '?' });
    await loaded();
    game.click('Show me how');
    expect(card()).not.toBeNull();
    expect(game.root().querySelector('dialog')).toBeNull();
  });

  test('it waits for one who only looked, and leaves alone one who played before it existed', () => {
    open(entry, NEWCOMER).unmount();
    const again = open(entry, NEWCOMER);
    expect(card()).not.toBeNull();
    again.move();
    again.unmount();

    localStorage.removeItem(`k:${entry.id}:tutorial`);
    open(entry, NEWCOMER);
    expect(card()).toBeNull();
  });
});

test.each([
  [{ tutorial: undefined }, false],
  [{ tutorial: true }, true],
  [{ storageKey: 'k', tutorial: false }, false],
  [{ ...NEWCOMER, readOnly: true }, false],
])('with %j it begins by itself: %s', (props, begins) => {
  open(game2048, props);
  expect(card() !== null).toBe(begins);
});

test('time alone passes no step, and the machine is a child of the session', async () => {
  let actor;
  const game = open(game2048, { ...NEWCOMER, onActor: (own) => (actor = own) });
  await fetchLesson(game);
  wait(600_000);
  expect(step()).toBe('slide');
  const { tutorial } = sessionOf(actor).sessionActor.getSnapshot().children;
  expect(tutorial.getSnapshot().value).toBe('asking');
});

test('the bot’s play teaches nothing, so it has no tutorial', async () => {
  const game = open(game2048, NEWCOMER);
  game.click('Watch');
  await loaded();
  await loaded();
  await act(() => vi.advanceTimersByTimeAsync(1000));
  expect(game.moves()).toBeGreaterThan(0);
  expect(card()).toBeNull();
});

test('an import brings the skip', () => {
  open(game2048, NEWCOMER).unmount();
  mergeStored('k', { '2048:tutorial': { format: 1, finished: ['*'] } });
  open(game2048, NEWCOMER);
  expect(card()).toBeNull();
});

test('2048: slide, join, double, corner', async () => {
  const board = '8 . . .\n. . . .\n. . . .\n4 4 . .';
  const game = open(game2048, { ...NEWCOMER, config: { board } });
  await fetchLesson(game);
  const slide = (code) => {
    game.tap(keyOf(code));
    const praise = isPraising() && line();
    read();
    return praise;
  };
  expect(slide('ArrowDown')).toBe('Each slide brings a new tile.');
  expect(step()).toBe('join');
  expect(slide('ArrowLeft')).toMatch(/^\d and \d make \d\.$/);
  expect(slide('ArrowDown')).toBe('Go on doubling: a 2048 tile wins.');
  expect(step()).toBe('corner');
  expect(slide('ArrowLeft') || slide('ArrowDown') || slide('ArrowRight')).toMatch(/^Keep it there/);
  expect(card()).toBeNull();
  expect(JSON.parse(localStorage['k:2048:tutorial'])).toEqual({ format: 1, finished: ['basics'] });
});

test('Dig: dig, step, a big cluster, a covered tile, par', async () => {
  const board = 'r R B\nY G R\nY B R\nY Y G\nR B G\nG R Y\nB G B\nR R R';
  const game = open(dig, { ...NEWCOMER, config: { board } });
  await fetchLesson(game);
  const press = (code) => {
    game.tap(keyOf(code));
    read();
    return step();
  };
  expect(press('Space')).toBe('step');
  expect(press('ArrowRight')).toBe('cluster');
  expect(line()).toBe('Step to the ringed big cluster, and dig.');
  press('ArrowLeft');
  expect(line()).toBe('You are on a big cluster. Dig it.');
  expect(press('Space')).toBe('covered');
  press('ArrowRight');
  press('ArrowRight');
  expect(line()).toMatch(/^A covered tile cannot be dug/);
  press('ArrowLeft');
  expect(press('Space')).toBe('par');
  for (let digs = 0; digs < 2; digs++) press('Space');
  read();
  expect(game.state()).toBe('game-over');
  expect(card()).toBeNull();
});

test('a step that the player passes over gives way to the next', async () => {
  const game = open(jam, NEWCOMER);
  await fetchLesson(game);
  const seen = new Set();
  for (let shots = 0; shots < 40 && card(); shots++) {
    seen.add(step());
    game.move();
    wait(700);
  }
  expect([...seen].slice(0, 4)).toEqual(['fire', 'pop', 'swap', 'jar']);
});

describe('Emojinos', () => {
  test('the first puzzle has one rule, and each of the next has a lesson of its own', async () => {
    const game = mountEmojinos({ ...NEWCOMER, mode: 'puzzle', level: 1 });
    await fetchLesson(game);
    expect(line()).toMatch(/^Goal: grow a 🌻/);
    game.aim(2, 1);
    expect(line()).toMatch(/^This rule will fire/);
    game.press('Enter');
    wait(300);
    expect(line()).toBe('The tiles match the rule, so they change.');
    wait(1200);
    await loaded();
    expect(line()).toMatch(/That wins the puzzle/);

    // While the praise is still shown.
    game.click('Next level');
    await loaded();
    expect(line()).toMatch(/^Grow two 🌻/);
    expect(JSON.parse(localStorage['k:emojinos:tutorial']).finished).toEqual(['puzzle-1']);
  });

  // Each placement is the one that the line before it asks for.
  test.each([
    [2, '🌧️ 1 1', /everywhere that it fits/],
    [3, '🌧️ 1 1', /That is a chain/],
    [4, '🐝 0 0, 🌧️ 0 2, 🌧️ 3 0', /lie in wait/],
    [5, '☀️ 2 0', /Not one 🥕/],
  ])('doing as told wins puzzle %i', async (level, moves, praise) => {
    const game = mountEmojinos({ ...NEWCOMER, config: { level } });
    await loaded();
    for (const [tile, x, y] of moves.split(', ').map((move) => move.split(' '))) {
      read();
      game.place(tile, Number(x), Number(y));
      while (game.state() === 'animating') wait(100);
    }
    expect(game.state()).toBe('game-over');
    expect(line()).toMatch(praise);
  });

  test('a puzzle on a board of its own has no lesson, and says its goal', async () => {
    const game = mountEmojinos({ ...NEWCOMER, config: { level: 1, board: '🌱 .' } });
    await fetchLesson(game);
    expect(card()).toBeNull();
    expect(game.caption()).toBe('To win, make 🌻.');
  });

  test('the Garden: a tile, a spark, the medal, the order, and only then a ring', async () => {
    const game = mountEmojinos({ ...NEWCOMER, seed: 'a' });
    await fetchLesson(game);
    const seen = [];
    const wanted = { ring: '[data-ring]', chain: '[data-sparks="2"], [data-sparks="3"]' };
    while (card()) {
      if (seen.at(-1) !== step()) seen.push(step());
      const find = () => game.root().querySelector(wanted[step()] ?? '[data-offer=fires]');
      game.hand().some((tile) => (game.take(tile), find()));
      if (seen.at(-1) !== step()) seen.push(step());
      const cell = find() ?? game.root().querySelector('[data-offer]');
      game.aim(...cell.dataset.cell.split(' ').map(Number));
      game.press('Enter');
      game.settle();
    }
    expect(seen).toEqual(['pick', 'fire', 'medal', 'order', 'ring', 'chain']);
    expect(game.moves()).toBeLessThan(10);
  });
});

test('2048 stops teaching a player who plays fast', async () => {
  const game = open(game2048, { ...NEWCOMER, config: { size: 8 } });
  await fetchLesson(game);
  for (let turn = 0; turn < 3; turn++) {
    for (const way of ['Left', 'Down', 'Right', 'Up']) game.tap(keyOf(`Arrow${way}`));
  }
  read();
  expect(card()).toBeNull();
});
