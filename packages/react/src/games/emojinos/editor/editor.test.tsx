import { act, fireEvent, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { loaded, mount } from '../game.fixture.tsx';

const RAIN = '🌱 🌧️ -> 🌻 . +1';
const SUN = '🌱 ☀️ -> 🥕 .';

async function editing(props) {
  const game = mount({ config: { rules: RAIN, board: '🌱 . 🐝' }, storageKey: 'test', ...props });
  await game.load('Edit rules');
  const inPlay = () => within(game.getByRole('list', { name: 'Rules' })).queryAllByRole('img');
  return {
    ...game,
    inPlay: () => inPlay().map((rule) => rule.textContent),
    write(text) {
      game.click('Text');
      game.type('Rules as text', text);
    },
    text() {
      game.click('Text');
      return game.getByLabelText('Rules as text').value;
    },
    errors: () =>
      [...(game.queryByRole('list', { name: 'Errors' })?.children ?? [])].map(
        (each) => each.textContent,
      ),
  };
}

test('typed rules work at once, on the same tiles', async () => {
  const game = await editing();
  game.write('🐝 🌻 -> . 🍯\n🌱☀=>🌻_');
  expect([game.inPlay(), game.board()]).toEqual([['🐝🌻🍯', '🌱☀️🌻'], '🌱 . 🐝']);
  game.click('Done');
  game.place('☀️', 1, 0);
  game.settle();
  expect(game.board()).toBe('🌻 . 🐝');
});

test('every error is listed, the last good rules stay, and the text survives a reload', async () => {
  const typed = `# mine\n🌱 -> 🌻 🌻\n${SUN}\n🌱 🌻`;
  const first = await editing();
  first.write(typed);
  expect(first.errors()).toEqual([
    expect.stringMatching(/^Line 2: There is 1 cell/),
    expect.stringMatching(/^Line 4: The arrow is missing/),
  ]);
  expect(first.inPlay()).toEqual(['🌱🌧️🌻']);
  first.unmount();
  expect((await editing()).text()).toBe(typed);
});

test('too many rules are refused, and the text is kept', async () => {
  const game = await editing();
  game.write(`${SUN}\n`.repeat(501));
  expect(game.errors()).toEqual(['There are 501 rules. The limit is 500.']);
  expect([game.inPlay().length, game.text().split('\n').length]).toEqual([1, 502]);
});

test('a new comment leaves the game as it is', async () => {
  const game = await editing();
  game.place('🌧️', 1, 0);
  game.settle();
  game.write(`${RAIN} # wet`);
  expect([game.moves(), game.figure('Score')]).toEqual([1, '1']);
});

test('the tile editor changes the text line by line, and comments stay', async () => {
  const game = await editing();
  game.write(`# mine\n${RAIN}  # wet\n#️⃣ -> .`);
  game.click('Tiles');
  game.click(/sapling, rain/);
  game.click('More cells');
  game.click('Then, cell 3: empty');
  game.click('red blank');
  expect(game.errors()).toEqual([expect.stringContaining('Line 2: 🟥 is not in the pattern')]);
  game.click('When, cell 1: sapling');
  game.type('Search, or type any emoji', 'red bl');
  fireEvent.keyDown(game.getByLabelText('Search, or type any emoji'), { key: 'Enter' });
  game.click('down');
  game.type('Points', '12');
  game.click('Later');
  expect(game.text()).toBe('# mine\n#️⃣ -> .\ndown 🟥 🌧️ . -> 🌻 . 🟥 +12  # wet');
  expect(game.inPlay()).toEqual(['#️⃣', '↓?🌧️🌻?']);
});

test('a rule can be added, deleted and brought back', async () => {
  const game = await editing();
  game.click('Add a rule');
  game.click('Delete');
  expect([game.inPlay().length, document.activeElement.ariaLabel]).toEqual([1, 'Your rules']);
  game.click('Bring it back');
  expect(game.inPlay()).toHaveLength(2);
});

test('named sets are kept, and their names stay text', async () => {
  const name = '<b>Wet</b>';
  const first = await editing();
  first.click('Keep and share');
  first.type('Name of this set', name);
  first.click('Keep');
  first.unmount();

  const game = await editing({ config: { rules: SUN } });
  game.click('Keep and share');
  game.click(`Delete ${name}`);
  game.click('Take back');
  game.click(name);
  expect(game.inPlay()).toEqual(['🌱🌧️🌻']);
  game.click('Take back');
  expect(game.text()).toBe(SUN);
});

test('the garden’s rules open as a text with no error', async () => {
  const game = await editing();
  game.click('Keep and share');
  game.click('Garden rules');
  expect([game.inPlay().length, game.errors()]).toEqual([14, []]);
});

test('a text that other rules replace is kept as a set', async () => {
  const game = await editing();
  game.write('# half done\n🌱 ->');
  game.click('Keep and share');
  game.click('Garden rules');
  game.click('Text');
  game.click('Keep and share');
  game.click('Last unsaved text');
  expect(game.text()).toBe('# half done\n🌱 ->');
});

test('one undo reverts a run of typing, and its text comes back with redo', async () => {
  const game = await editing();
  for (const text of [SUN, `${SUN} +1`, `${SUN} +12 # dry`]) game.write(text);
  game.click('Undo');
  expect(game.text()).toBe(RAIN);
  game.click('Redo');
  expect(game.text()).toBe(`${SUN} +12 # dry`);
});

test('starting over returns to the rules and board that were opened', async () => {
  const game = await editing();
  game.write(SUN);
  game.place('☀️', 1, 0);
  game.click('Keep and share');
  game.click('Start over');
  expect([game.text(), game.board()]).toEqual([RAIN, '🌱 . 🐝']);
});

test('a full sandbox can still be erased', async () => {
  const game = mount({ config: { rules: RAIN, board: `${'🪨'.repeat(1000)}\n`.repeat(2) } });
  expect(game.state()).toBe('game-over');
  await loaded();
  fireEvent.click(game.getByText('Paint'));
  game.key({ key: '1', code: 'Digit1' });
  game.press('Enter', 'Enter');
  expect(game.state()).toBe('idle');
});

test('a link is made of the rules in play and the board as it is', async () => {
  const linkTo = vi.fn(async () => 'https://example.test/#link');
  const game = await editing({ linkTo });
  game.place('🌧️', 1, 0);
  game.click('Keep and share');
  await act(async () => game.click('Share rules'));
  expect(linkTo.mock.calls).toEqual([[{ mode: 'sandbox', rules: RAIN, board: '🌻 . 🐝' }]]);
  expect(game.getByLabelText('Link').value).toBe('https://example.test/#link');
});

test('painting fires no rule, takes any cell and any emoji, and erases', async () => {
  const game = mount({ config: { rules: RAIN, board: '🌱' } });
  await loaded();
  game.click('Paint');
  game.place('🌧️', -1, 0);
  await game.load('Add a tile');
  game.type('Search, or type any emoji', '🦖');
  game.click('🦖');
  game.press('ArrowUp', 'ArrowUp', 'Enter');
  expect([game.board(), game.moves()]).toEqual(['🦖 .\n. .\n🌧️ 🌱', 0]);
  game.click('eraser');
  game.press('Enter');
  expect(game.board()).toBe('🌧️ 🌱');
  game.click('Undo');
  expect(game.board()).toBe('🦖 .\n. .\n🌧️ 🌱');
  game.click('Redo');
  expect(game.board()).toBe('🌧️ 🌱');
});
