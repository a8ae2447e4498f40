import { expect, test } from 'vitest';
import { rules } from '../rules.ts';

function after(config, move) {
  const state = rules.start(rules.parseConfig({ mode: 'sandbox', ...config }), '');
  return rules.play(state, move).state.tiles;
}

test.each([
  ['rightward', 1, 0],
  ['leftward', -1, 0],
  ['downward', 0, 1],
  ['upward', 0, -1],
])('a rule fires the same way %s', (_, x, y) => {
  const config = { rules: '🌱 🌧️ . -> 🌻 . 🌈', board: '🌱' };
  const tiles = after(config, { tile: '🌧️', x, y });
  expect(new Set(tiles)).toEqual(
    new Set([
      { tile: '🌻', x: 0, y: 0 },
      { tile: '🌈', x: 2 * x, y: 2 * y },
    ]),
  );
});

test.each([
  ['a cloud', '🌧️'],
  ['a flag', '🇯🇵'],
  ['a keycap', '#️⃣'],
  ['a joined sequence', '🏳️‍🌈'],
])('%s is one tile in a rule, on a board and in a move, with or without selectors', (_, full) => {
  const bare = full.replaceAll('\ufe0f', '');
  for (const [written, played] of [
    [full, bare],
    [bare, full],
  ]) {
    const config = { rules: `${written} ${written} -> 🌻 ${written}`, board: played };
    const tiles = after(config, { tile: played, x: 1, y: 0 });
    expect(tiles.map(({ tile }) => tile)).toEqual(['🌻', full]);
  }
});
