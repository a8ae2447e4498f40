// The test game has two versions of its rules: the move `two` climbs two rungs in version 1, and
// three in version 2.
import { boardName } from '@games/core/kit';
import { describe, expect, test, vi } from 'vitest';
import {
  climb2Machine,
  climb2Rules,
  climbMachine,
  climbRules,
} from '../../../core/src/toys.fixture.ts';
import { defineGame } from '../kit/index.ts';
import { GAMES } from '../testing/games.fixture.tsx';
import { loaded, mountGame, wait } from '../testing/mount.fixture.tsx';
import { gamesInPlay, mergeStored } from './index.ts';

const KEY = 'k:save:climb';

const Board = ({ state, play }) => <button onClick={() => play('two')}>At {state.height}</button>;
const define = (rules, machine) =>
  defineGame({ rules, machine, Board, name: 'Climb', hint: 'Climb.', help: 'Climb.' });
const RELEASES = { 1: define(climbRules, climbMachine), 2: define(climb2Rules, climb2Machine) };

function open(release, props) {
  const game = mountGame(RELEASES[release], { storageKey: 'k', ...props });
  return {
    ...game,
    height: () => Number(game.getByText(/^At \d/).textContent.slice(3)),
    climb(moves) {
      for (let count = 0; count < moves; count++) {
        game.click(/^At \d/);
        wait(1000);
      }
    },
  };
}

/** What that release saves after that many moves, always on the same seed. */
function saveOf(release, moves) {
  const game = open(release, { storageKey: 'other', seed: 's' });
  game.climb(moves);
  game.unmount();
  const text = localStorage.getItem('other:save:climb:seed:s');
  localStorage.removeItem('other:save:climb:seed:s');
  return JSON.parse(text);
}

const stored = () => JSON.parse(localStorage.getItem(KEY));
const store = (save) => localStorage.setItem(KEY, JSON.stringify(save));

function merge(ours, theirs, games) {
  if (ours) store(ours);
  const { displaced, problems } = mergeStored('k', { 'save:climb': theirs }, games);
  return { kept: stored(), displaced: displaced.map(({ version }) => version), problems };
}

describe('a save of older rules', () => {
  test('resumes, is played on, saved and listed by its own version', () => {
    store(saveOf(1, 2));
    const game = open(2);
    expect([game.height(), game.queryByRole('alert')]).toEqual([4, null]);
    game.climb(1);
    game.unmount();

    expect(stored().game.record.version).toBe(1);
    expect(gamesInPlay('k')).toMatchObject([{ game: 'climb', props: {}, moves: 3, score: 6 }]);
    expect(open(2).height()).toBe(6);
  });

  test('is followed by a new game on the latest rules, and comes back by Undo after a reload', () => {
    store(saveOf(1, 2));
    const game = open(2);
    game.click('New game');
    game.unmount();
    expect(stored().game.record.version).toBe(2);

    const reloaded = open(2);
    reloaded.click('Undo');
    reloaded.climb(1);
    expect(reloaded.height()).toBe(6);
  });

  test('is continued in an import only by the same version', () => {
    const [short, long, latest] = [saveOf(1, 1), saveOf(1, 2), saveOf(2, 2)];
    const games = [climb2Rules];
    expect(merge(short, long, games)).toEqual({ kept: long, displaced: [], problems: [] });
    expect(merge(short, latest, games)).toEqual({ kept: short, displaced: [2], problems: [] });
    expect(merge(latest, short, games)).toEqual({ kept: latest, displaced: [1], problems: [] });
  });

  test('is imported in place of an unplayed game on the latest rules', () => {
    const older = saveOf(1, 2);
    expect(merge(saveOf(2, 0), older, [climb2Rules]).kept).toEqual(older);
  });
});

test('a game on earlier rules says so, and an unplayed one takes the rules on offer', () => {
  vi.spyOn(climb2Rules, 'ranking').mockImplementation((_, version) => ({
    board: boardName('climb', version),
    best: 'highest',
  }));
  const [played, unplayed] = [saveOf(1, 1), saveOf(1, 0)];
  const heightOf = (save, props) => {
    store(save);
    const game = open(2, props);
    const isMarked = game.queryByText('Earlier rules') !== null;
    game.climb(1);
    const height = game.height();
    game.unmount();
    return [height, isMarked];
  };
  expect(heightOf(played)).toEqual([4, true]);
  expect(heightOf(unplayed)).toEqual([3, false]);
  expect(heightOf(saveOf(2, 0), { version: 1 })).toEqual([2, false]);
});

describe('the version prop', () => {
  test('pins every new game, and leaves a saved one as it is', () => {
    store(saveOf(2, 1));
    const game = open(2, { version: 1 });
    expect(game.height()).toBe(3);
    for (let count = 0; count < 2; count++) {
      game.click('New game');
      game.climb(1);
      expect(game.height()).toBe(2);
    }
  });

  test('past the latest is an error that names it, and blames no save', () => {
    store(saveOf(2, 1));
    vi.spyOn(console, 'error').mockReturnValue();
    const { textContent } = open(2, { version: 3 }).getByRole('alert');
    expect(textContent).toContain('version must be a whole number from 1 to 2');
    expect(Object.keys(localStorage)).toEqual([KEY]);
  });
});

test.each([
  ['dig', 'dig-classic', '9.99', {}],
  ['bubble-jam', 'bubble-jam-endless', '9,990', {}],
  ['emojinos', 'emojinos-garden', '9,990', {}],
  ['2048', '2048-6x6', '9,990', { size: 6, goal: 4096, spawns: 3 }],
])('an earlier best of %s is in view, and is not the best', async (id, board, shown, config) => {
  const entry = { seed: 'old', score: 9990, moves: 9, status: 'won', assisted: false, at: 0 };
  localStorage[`k:scores:${board}`] = JSON.stringify({ format: 1, entries: [entry] });
  const game = mountGame(GAMES.find((each) => each.id === id).Game, { storageKey: 'k', config });
  expect(game.figure('Best')).toMatch(/^[–0]$/);
  game.click('Menu');
  await loaded();
  game.click('Top ten');
  await loaded();
  const label = game.getByRole('heading', { name: 'Under earlier rules' });
  expect(label.nextElementSibling.querySelector('strong').textContent).toBe(shown);
});

describe('a save of newer rules', () => {
  const NEWER = [expect.stringContaining('from a newer release')];

  test('is left untouched by play, and the player is told', () => {
    const newer = saveOf(2, 2);
    store(newer);
    const game = open(1);
    game.climb(1);
    expect([game.height(), game.getByRole('alert').textContent]).toEqual([2, ...NEWER]);
    game.unmount();
    expect({ ...localStorage }).toEqual({ [KEY]: JSON.stringify(newer) });
  });

  test('is not listed as in play', () => {
    const save = saveOf(2, 2);
    store(save);
    const record = { ...save.game.record, game: '2048', version: 99 };
    localStorage['k:save:2048'] = JSON.stringify({ ...save, game: { ...save.game, record } });
    expect(gamesInPlay('k', [climb2Rules])).toMatchObject([{ game: 'climb' }]);
    expect(gamesInPlay('k', [climbRules])).toEqual([]);
  });

  test('is left untouched by an import, which returns the other save', () => {
    const newer = saveOf(2, 0);
    const result = merge(newer, saveOf(1, 2), [climbRules]);
    expect(result).toEqual({ kept: newer, displaced: [1], problems: NEWER });
  });

  test('is not imported, even where its key is free', () => {
    const result = merge(undefined, saveOf(2, 2), [climbRules]);
    expect(result).toEqual({ kept: null, displaced: [], problems: NEWER });
  });

  test('is not replaced by another version where the import does not know the game', () => {
    const newer = saveOf(2, 0);
    expect(merge(newer, saveOf(1, 2))).toEqual({ kept: newer, displaced: [1], problems: [] });
  });

  test('is recognised in a built-in game without being told its version', () => {
    const { game, ...rest } = saveOf(1, 1);
    const record = { ...game.record, game: '2048', version: 99 };
    const values = { 'save:2048:seed:s': { ...rest, game: { ...game, record } } };
    expect(mergeStored('k', values).problems).toEqual(NEWER);
    expect(localStorage).toHaveLength(0);
  });
});
