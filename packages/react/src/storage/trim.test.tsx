import { rules } from '@games/2048';
import { expect, test, vi } from 'vitest';
import { Game2048 } from '../games/2048/index.ts';
import { loaded, mountGame } from '../testing/mount.fixture.tsx';
import { keepOldSaves } from './index.ts';
import { MAX_BACKUPS, MAX_SAVES, trimStored } from './trim.ts';

const range = (length) => Array.from({ length }, (_, index) => index);
const keys = (part) => Object.keys(localStorage).filter((key) => key.includes(part));

function save(path, seed, savedAt, { status = 'playing', order = '0', config = {} } = {}) {
  const moves = [{ kinds: [[0, 'left']], order }];
  const record = { format: 1, game: '2048', version: 1, config, seed, moves, ticks: 0 };
  const value = { format: 1, savedAt, standing: { status }, game: { record, undone: [] } };
  localStorage.setItem(path, JSON.stringify(value));
}

/** Saves under the seeds NAME0, NAME1 and so on, the oldest first. */
function fill(storageKey, name, extra, options) {
  for (const at of range(MAX_SAVES + extra)) {
    save(`${storageKey}:save:2048:seed:${name}${at}`, `${name}${at}`, 10 + at, options);
  }
}

test('a game trims its app’s saves by seed as it opens and at each new game', async () => {
  fill('k', 'over', 5, { status: 'lost' });
  fill('k', 'begun', 0);
  fill('other', 'theirs', 1);
  const game = mountGame(Game2048, { storageKey: 'k', seed: 'now' });
  await loaded();
  expect([keys('over').length, keys('begun').length]).toEqual([MAX_SAVES - 1, MAX_SAVES]);
  expect([keys('seed:over0'), keys('seed:now').length]).toEqual([[], 1]);

  game.key({ key: 'ArrowLeft', code: 'ArrowLeft' });
  game.key({ key: 'ArrowRight', code: 'ArrowRight' });
  game.click('New game');
  await loaded();
  expect(keys('k:save:')).toHaveLength(2 * MAX_SAVES);
  expect(keys('theirs')).toHaveLength(MAX_SAVES + 1);
});

test('the game in play, the open game, an edited board and what is unreadable all stay', async () => {
  fill('k', 'begun', 1);
  save('k:save:2048', 'main', 0);
  save('k:save:2048:{"size":5}', 'config', 0);
  save('k:save:2048:seed:open', 'open', 0);
  save('k:save:2048:seed:painted', 'painted', 0, { order: '', config: { board: '2 . .' } });
  localStorage['k:save:2048:seed:newer'] = '{"format":2}';
  const before = keys('');
  await trimStored('k', rules, 'open');
  expect(before.filter((key) => !(key in localStorage))).toEqual(['k:save:2048:seed:begun0']);
});

test('an app that keeps old saves gets each first, and one that it cannot keep stays', async () => {
  fill('kept', 'begun', 3);
  const keep = vi.fn(async ({ seed }) => {
    if (seed === 'begun1') throw new Error('No room');
    if (seed === 'begun2') save('kept:save:2048:seed:begun2', seed, 999, { order: '00' });
    return true;
  });
  keepOldSaves('kept', keep);
  const before = keys('');
  await trimStored('kept', rules, '');
  expect(keep).toHaveBeenLastCalledWith(expect.objectContaining({ moves: [[0, 'left']] }), 10);
  expect(before.filter((key) => !(key in localStorage))).toEqual(['kept:save:2048:seed:begun0']);
});

test('the latest copies of damaged values stay, and the latest of each list', async () => {
  for (const at of range(MAX_BACKUPS + 5)) localStorage[`damaged:${90 + at}:k:save:2048`] = '{';
  for (const key of ['1:k:emojinos:rule-sets', '2:k:emojinos:rule-sets', '1:other:save:dig']) {
    localStorage[`damaged:${key}`] = '{';
  }
  await trimStored('k', rules, '');
  expect(keys('').sort()).toEqual(
    [
      ...range(MAX_BACKUPS).map((at) => `damaged:${95 + at}:k:save:2048`),
      'damaged:2:k:emojinos:rule-sets',
      'damaged:1:other:save:dig',
    ].sort(),
  );
});
