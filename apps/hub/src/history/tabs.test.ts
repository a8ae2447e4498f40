import { expect, test } from 'vitest';
import { gameOf } from '../games/list.ts';
import { played } from '../play.fixture.ts';
import { enter, entryOf } from './enter.ts';
import { readHistory } from './entries.ts';

test.each(['2048', 'dig', 'bubble-jam', 'emojinos'])(
  '%s: two tabs that enter a game at the same moment keep both',
  async (id) => {
    const game = gameOf(id);
    const rules = await game.loadRules();
    const entries = await Promise.all(
      ['one', 'two'].map((seed) =>
        entryOf({ game, rules, ...played(rules, { seed, most: 3 }) }, 0),
      ),
    );
    // Neither has seen what the other wrote.
    for (const entry of entries) await enter(entry, []);
    const deals = (list) => list.map(({ deal }) => deal).sort();
    expect(deals(readHistory().entries)).toEqual(deals(entries));
  },
);
