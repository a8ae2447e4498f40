import { expect, test } from 'vitest';
import { mount, TWO_STEPS, wait } from '../game.fixture.tsx';
import { firstCamera } from './camera.ts';
import { placeBeside } from './large-rule.tsx';

test('in a garden, the card hides no tile of any line of two or three', () => {
  const camera = firstCamera({ fence: { width: 5, height: 5 }, tiles: [] });
  const size = 100 / camera.span;
  const card = { width: 95, height: 23 };
  const places = [0, 1, 2, 3, 4];
  for (const length of [2, 3]) {
    for (const across of places) {
      for (const from of places.slice(0, 6 - length)) {
        const along = places.slice(from, from + length);
        for (const cells of [
          along.map((x) => ({ x, y: across })),
          along.map((y) => ({ x: across, y })),
        ]) {
          const { top } = placeBeside(cells, camera, card);
          const middles = cells.map(({ y }) => 50 + (y - 2) * size);
          const gaps = middles.map((y) => Math.max(top - y, y - top - card.height));
          expect(Math.min(...gaps)).toBeGreaterThanOrEqual(size / 2);
          expect(Math.min(...gaps)).toBeLessThan(size);
        }
      }
    }
  }
});

test('it shows the previewed rule, and then each of a chain’s in turn', () => {
  const game = mount({ config: TWO_STEPS });
  const shown = () => game.root().querySelector('.gh-emo-large .gh-emo-rule')?.textContent;
  game.take('🌧️');
  expect(shown()).toBeUndefined();
  game.aim(2, 0);
  const seen = [shown()];
  game.press('Enter');
  for (let time = 0; time < 3000; time += 50) {
    if (shown() !== seen.at(-1)) seen.push(shown());
    wait(50);
  }
  expect(seen).toHaveLength(3);
  expect(seen[0]).toContain('🌧️');
  expect(seen[1]).toContain('🍇');
  expect(seen[2]).toBeUndefined();
});
