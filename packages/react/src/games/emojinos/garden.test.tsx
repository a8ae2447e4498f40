// What the Garden teaches and is played for: marks, previews, orders and medals.
import { describe, expect, test } from 'vitest';
import golden from '../../../../emojinos/src/modes/garden-2.fixture.jsonl?raw';
import { loaded, mount, TWO_STEPS, wait } from './game.fixture.tsx';

/** Its hand is 🐝 🌱 🌧️ 🐇 🌱. */
const open = (board, props) => mount({ seed: 'a', config: { board }, ...props });

const marksOf = (game, kind) =>
  [...game.root().querySelectorAll(`[data-${kind}]`)].map(
    ({ dataset }) => `${dataset.cell}: ${dataset[kind]}`,
  );
const orderOf = (game) => game.queryByRole('img', { name: /^Order/ })?.textContent;
const goalOf = (game) => game.queryByRole('img', { name: /medal at/ })?.ariaLabel;

describe('marks', () => {
  test('sparks count the steps of the held tile', () => {
    const game = open('. 🌱 🐝 . .\n. 🐻 . . 🌱');
    game.take('🌧️');
    expect(marksOf(game, 'sparks')).toEqual(['0 0: 3', '4 0: 1', '3 1: 1', '4 2: 1']);
  });

  test('a ring shows a move that sets up a chain, and the line and the speech say for what', () => {
    const game = open('. 🌱\n. 🐻');
    expect(marksOf(game, 'ring')).toEqual(['0 0: 3', '2 0: 3']);
    game.aim(2, 0);
    expect(game.caption()).toBe('Sets up 3 steps for 🌧️. Tap again to place it.');
    expect(game.said()).toContain('No rule would fire. Sets up 3 steps for rain.');
    game.press('b');
    expect(game.said()).toContain('bee, row 1, column 3: Sets up 3 steps for rain.');
  });

  test.each([[{ level: 28 }], [TWO_STEPS]])('%j has plain sparks alone', (config) => {
    const game = mount({ config });
    const offers = game.hand().flatMap((tile) => {
      game.take(tile);
      expect([...marksOf(game, 'sparks'), ...marksOf(game, 'ring')]).toEqual([]);
      return marksOf(game, 'offer');
    });
    expect(offers.join()).toContain('fires');
  });
});

describe('the aimed move', () => {
  test('shows its whole chain, and what that earns', () => {
    const game = open('. 🌱 🐝\n. 🐝 .');
    game.take('🌧️');
    game.aim(0, 0);
    expect(game.highlighted('preview')).toEqual(['0 0', '1 0', '1 1', '2 0']);
    expect(game.root().querySelector('.gh-emo-outcome:has(b)').textContent).toBe('🍯1·2');
    expect(game.caption()).toBe('2 steps 🌻🍯+9 · +1 tile');
    expect(game.said()).toContain(
      'sunflower. A bee makes honey, and drops a seed. 2 steps, 9 points. Earns 1 tile.',
    );
  });

  test.each([
    ['a few tiles', '🐌', 30],
    ['many', `🐌\n${'🪨\n'.repeat(40)}`, 5],
    ['a crowd', `🐌${' .'.repeat(19)}\n${`${'🪨'.repeat(20)}\n`.repeat(20)}`, 2],
  ])('follows an endless chain only so far, among %s', (_, board, count) => {
    const game = mount({ config: { rules: 'up 🐌 . -> . 🐌 +1', board } });
    game.aim(0, -1);
    expect(game.caption()).toMatch(new RegExp(`^${count} steps or more`));
  });
});

test('over 50 rules are listed as text, and the one that would fire is marked', () => {
  const game = mount({
    config: { rules: `${'🦊 🐇 -> . .\n'.repeat(50)}up 🐌 . -> . 🐌 +1`, board: '🐌' },
  });
  game.take('🐌');
  game.aim(0, -1);
  const list = game.root().querySelector('.gh-emo-rules > ol');
  // Each frame adds some.
  for (const count of [20, 40]) {
    expect(list.children).toHaveLength(count);
    wait(16);
  }
  expect([list.children.length, list.querySelector('.gh-emo-tile')]).toEqual([51, null]);
  expect(list.querySelector('[aria-current]').textContent).toBe('51up 🐌 . -> . 🐌+1');
  expect(game.caption()).toMatch(/^5 steps or more/);
});

test('an order counts up, pays into the bag, and gives way to the next', () => {
  const game = open('🐝 🌱 . 🌱 🐝');
  expect([orderOf(game), goalOf(game)]).toEqual(['Make🍯0/2+4 tiles', 'Bronze medal at 100']);
  game.take('🌧️');
  game.aim(2, 0);
  expect(game.said()).toContain('Fills the order. Earns 5 tiles.');
  game.press('Enter', 'p', 'n', 'n');
  expect(orderOf(game)).toBe('Make🍯2/2+4 tiles');
  game.press('x');
  expect(game.said()).toMatch(/Order filled\. Order: make 3 sunflower, .* Earned 5 tiles\./);
  expect(orderOf(game)).toBe('Make🌻0/3+4 tiles');
});

test.each([
  [`🐝 🌱 . 🌱 🐝${'\n🪨🪨🪨🪨🪨'.repeat(4)}`, 'The bot would lay 🌧️ there, for the order.'],
  ['. 🌱\n. 🐻', 'The bot would lay 🐝 there, to set up a chain.'],
])('hint %# says what its move is for', async (board, text) => {
  const game = open(board);
  await game.hint();
  expect(game.getByText(text)).toBeTruthy();
});

test('version 1 shows no order and no medal', () => {
  const game = mount({ version: 1 });
  expect([orderOf(game), goalOf(game)]).toEqual([undefined, undefined]);
});

describe('the end screen', () => {
  const [won, lost] = golden.split('\n', 2).map((line) => JSON.parse(line).record);

  test.each([
    ['Silver medal', won, true],
    ['No medal', lost, false],
    ['Garden complete', { ...won, assisted: true }, false],
  ])('says "%s"', async (name, record, hasMedal) => {
    const game = mount({ record });
    await loaded();
    const end = game.getByRole('dialog', { name });
    const prizes = end.querySelectorAll('.gh-medal, .gh-confetti');
    expect(prizes).toHaveLength(hasMedal ? 2 : 0);
    expect(goalOf(game) === undefined).toBe(record.assisted === true);
  });
});
