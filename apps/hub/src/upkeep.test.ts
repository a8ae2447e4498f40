import { expect, test } from 'vitest';
import { recallChallenge, rememberChallenge } from './links/fragments.ts';
import './play.fixture.ts';
import { receiptOf, receipts } from './scores/posts.ts';
import { MAX_CHALLENGES, MAX_RECEIPTS, runUpkeep } from './upkeep.ts';

const store = (name, value) => {
  localStorage[`game-hub:${name}`] = JSON.stringify({ format: 1, ...value });
};

test('the latest receipts stay, and the best on each lasting board', async () => {
  const post = (id, board, score, at) => store(`posted:${id}`, { id, board, score, rank: 1, at });
  post('best', '2048-4x4', 9000);
  post('undated', '2048-4x4', 10);
  post('daily', 'dig-daily-2026-12-25', 9000, 1);
  for (let at = 2; at < MAX_RECEIPTS + 2; at++) post(`p${at}`, '2048-4x4', at, at);
  await runUpkeep();
  expect(receipts()).toHaveLength(MAX_RECEIPTS + 1);
  expect(['best', 'undated', 'daily', 'p2'].filter(receiptOf)).toEqual(['best', 'p2']);
});

test('past the limit, a challenge stays only while its game has a save', async () => {
  const config = { size: 4, goal: 2048 };
  const remember = (seed) => rememberChallenge('2048', { seed, config, score: 8 }, '#try=1');
  for (let seed = 0; seed < MAX_CHALLENGES; seed++) remember(String(seed));
  const record = { format: 1, game: '2048', version: 1, config, seed: '7', moves: [], ticks: 0 };
  store(`save:2048:${JSON.stringify(config)}:seed:7`, { savedAt: 0, game: { record, undone: [] } });
  await runUpkeep();
  expect(Object.keys(localStorage)).toHaveLength(MAX_CHALLENGES + 1);

  remember('one more');
  await runUpkeep();
  expect(Object.keys(localStorage)).toHaveLength(2);
  expect(recallChallenge('2048', record)).toBe('#try=1');
});
