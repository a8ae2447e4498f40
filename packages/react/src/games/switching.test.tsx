import { act } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { GAMES, open } from '../testing/games.fixture.tsx';
import { loaded, wait } from '../testing/mount.fixture.tsx';

const [g2048, dig, jam, emojinos] = GAMES;
const STORED = { storageKey: 'test', seed: undefined };
const WAITING = 'test:save:2048:waiting:size=4';

const size = (count) => [/^Board size/, new RegExp(`^${count}×`)];
const level = (number) => ['Modes', new RegExp(`^Level ${number},`)];

async function choose(game, [dialog, option]) {
  game.click(dialog);
  await loaded();
  // A picker may then fetch its map.
  await loaded();
  game.click(option);
}

/** Plays the first legal move that does not end the game. */
async function play(game, { id }) {
  const { rules } = await import(`../../../${id}/src/index.ts`);
  const state = game.position();
  const goesOn = (move) => rules.status(rules.play(state, move).state) === 'playing';
  act(() => game.send({ type: 'move', move: rules.moves(state).find(goesOn) }));
  wait(rules.tick ? 100 : 20_000);
  expect(game.moves()).toBeGreaterThan(0);
  const { seed, config, moves } = game.record();
  return { seed, config, moves };
}

describe.each([
  ['size', g2048, undefined, size(3), size(4)],
  ['difficulty', dig, undefined, [/^Difficulty/, /^Hard/], [/^Difficulty/, /^Classic/]],
  ['level', jam, { mode: 'adventure', level: 1 }, level(2), level(1)],
  ['puzzle', emojinos, { mode: 'puzzle', level: 28 }, level(27), level(28)],
])('each %s keeps its own game', (_, entry, config, away, back) => {
  test('across a reload', async () => {
    localStorage.setItem('test:bubble-jam:adventure', '{"format":1,"stars":[1]}');
    let game = open(entry, { ...STORED, config });
    const first = await play(game, entry);
    await choose(game, away);
    const second = await play(game, entry);
    game.unmount();

    game = open(entry, { ...STORED, config });
    await choose(game, back);
    expect(game.record()).toMatchObject(first);
    await choose(game, away);
    expect(game.record()).toMatchObject(second);
  });
});

test.each([
  ['no storage', {}],
  ['a seed', { storageKey: 'test' }],
  ['full storage', STORED],
])('a size keeps its game with %s', async (name, props) => {
  const game = open(g2048, props);
  if (name === 'full storage') {
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full.', 'QuotaExceededError');
    });
  }
  const first = await play(game, g2048);
  await choose(game, size(3));
  await play(game, g2048);
  await choose(game, size(4));
  expect(game.record()).toMatchObject(first);
});

test('a game that New game has just left still comes back by Undo', async () => {
  const game = open(g2048, STORED);
  const first = await play(game, g2048);
  game.click('New game');
  for (const count of [3, 4]) await choose(game, size(count));
  game.click('Undo');
  expect(game.record()).toMatchObject(first);
});

test('another tab’s waiting game is not overwritten', async () => {
  const tabs = [open(g2048, STORED), open(g2048, STORED)];
  tabs[1].click('New game');
  const { seed } = await play(tabs[0], g2048);
  await play(tabs[1], g2048);
  for (const tab of tabs) await choose(tab, size(3));
  expect(open(g2048, { storageKey: 'test', seed }).moves()).toBe(1);
});

test('an imported copy that has gone further is not overwritten', async () => {
  const here = open(g2048, STORED);
  await play(here, g2048);
  const there = open(g2048, { ...STORED, storageKey: 'there' });
  act(() => there.send({ type: 'load', record: here.record() }));
  const further = await play(there, g2048);
  await choose(there, size(3));
  there.unmount();
  localStorage.setItem(WAITING, localStorage.getItem('there:save:2048:waiting:size=4'));

  for (const count of [3, 4]) await choose(here, size(count));
  expect(here.record()).toMatchObject(further);
});

test('a damaged waiting game is not removed, and the player is told', async () => {
  const first = open(g2048, STORED);
  await play(first, g2048);
  await choose(first, size(3));
  first.unmount();
  const damaged = localStorage.getItem(WAITING).replace(/"(left|right|up|down)"/, '"sideways"');
  localStorage.setItem(WAITING, damaged);

  const game = open(g2048, STORED);
  await choose(game, size(4));
  expect(game.getByRole('alert').textContent).toContain('sideways');
  expect([game.record().config.size, localStorage.getItem(WAITING)]).toEqual([4, damaged]);
});

test('Undo after Next level does not return to the solved one', async () => {
  const { bot } = await import('@games/emojinos/bot');
  const game = open(emojinos, { config: { mode: 'puzzle', level: 1 } });
  act(() => game.send({ type: 'move', move: bot(game.position()) }));
  wait(20_000);
  await loaded();
  game.click('Next level');
  expect(game.queryByRole('button', { name: 'Undo' })).toBeNull();
});
