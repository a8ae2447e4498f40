import { expect, test } from 'vitest';
import { getGame } from '../game-list.ts';
import { formatEntry } from './results.ts';
import { statisticsOf } from './statistics.tsx';

const entry = (fields) => ({ status: 'won', assisted: false, moves: 4, ...fields });
const textsOf = (entries) => entries.map((each) => formatEntry(getGame(each.game), each));

test.each(['Daily', 'Daily practice'])('Emojinos’ %s is ranked by the tiles placed', (mode) => {
  const tries = [
    { moves: 5, score: 90 },
    { moves: 3, score: 10 },
    { moves: 2, score: 99, status: 'lost' },
  ].map((fields) => entry({ game: 'emojinos', mode, best: 'highest', ...fields }));
  expect(textsOf(tries)).toEqual(['5 tiles', '3 tiles', 'Not solved']);
  expect(statisticsOf(tries)).toMatchObject({ played: 3, won: 2, best: 3, average: 4 });
});

test('a race that ran out of time has no time, and a lost garden keeps its score', () => {
  const race = entry({ game: 'dig', mode: 'Custom', best: 'lowest', score: 1000, status: 'lost' });
  const garden = { ...race, game: 'emojinos', mode: 'Garden', best: 'highest' };
  expect(textsOf([race, garden])).toEqual(['Time is up', '1,000']);
  expect([race, garden].map((each) => statisticsOf([each]).best)).toEqual([undefined, 1000]);
});
