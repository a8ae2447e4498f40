import { act, fireEvent, within } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { loaded, mount } from '../game.fixture.tsx';
import { PALETTE } from '../sandbox.tsx';
import { EARLIER } from './earlier.ts';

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
    /** Presses buttons under `Keep and share`. */
    library(...names) {
      for (const name of ['Keep and share', ...names]) game.click(name);
    },
    keep(name) {
      game.click('Keep and share');
      game.type('Name of this set', name);
      game.click('Keep');
    },
    report: () => game.root().querySelector('.gh-emo-report p').textContent.trim(),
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

describe('no work is dropped', () => {
  const MINE = `${SUN} # mine`;
  const stored = (id) => JSON.parse(localStorage[`test:emojinos:${id}`] ?? '{}');
  const earlier = () =>
    (stored('earlier-work').works ?? []).map((work) => ({ ...work, at: undefined }));
  const fillStorage = () =>
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });

  async function reloaded(game, props) {
    game.unmount();
    return editing(props);
  }

  test('the garden’s rules and a kept set do not push out an unsaved text', async () => {
    const first = await editing();
    first.keep('Wet');
    first.write(MINE);
    first.library('Garden rules', 'Wet');
    const game = await reloaded(first);
    game.library('Last unsaved text');
    expect([game.text(), earlier()]).toEqual([MINE, [{ text: MINE }]]);
  });

  test('every text that is replaced is listed, once', async () => {
    const game = await editing();
    const texts = ['# 1', '# 2', '# 3', '# 1'];
    for (const text of texts) {
      game.write(text);
      game.library('Garden rules');
    }
    expect(earlier().map(({ text }) => text)).toEqual(['# 1', '# 3', '# 2']);
    game.click('Delete Last unsaved text');
    expect(earlier()).toHaveLength(2);
    game.click('Take back');
    expect(earlier()).toHaveLength(3);
  });

  test('edits in another sandbox leave this one’s comments alone', async () => {
    const own = await editing();
    own.write(MINE);
    const friends = await reloaded(own, { config: { rules: SUN } });
    expect(friends.text()).toBe(SUN);
    for (let points = 1; points < 12; points++) friends.write(`${SUN} +${points}`);
    expect((await reloaded(friends)).text()).toBe(MINE);
  });

  test('a comment that release 0.1.0 stored is shown, and can be deleted', async () => {
    const drafts = [{ rules: RAIN, text: `${RAIN} # old` }];
    localStorage['test:emojinos:drafts'] = JSON.stringify({ format: 1, drafts });
    const game = await editing();
    expect(game.text()).toBe(`${RAIN} # old`);
    game.write(RAIN);
    expect((await reloaded(game)).text()).toBe(RAIN);
  });

  test('a set is replaced only when asked, and what it held is listed', async () => {
    const game = await editing();
    game.keep('Wet');
    game.write(MINE);
    game.library('Wet', 'Take back');
    expect(game.getByLabelText('Name of this set').value).toBe('');
    game.keep('Wet');
    expect([game.report(), stored('rule-sets').sets[0].text]).toEqual([
      'Wet holds other rules.',
      RAIN,
    ]);
    game.click('Replace');
    expect(stored('rule-sets').sets).toEqual([{ name: 'Wet', text: MINE }]);
    game.click('Delete Wet');
    expect(earlier()).toContainEqual({ name: 'Wet', text: RAIN });
    expect(earlier()).toContainEqual({ name: 'Wet', text: MINE });
  });

  test.each(['Clear the board', 'Start over', 'New game'])(
    'the board that %s replaces opens after a reload',
    async (button) => {
      const first = await editing();
      first.place('🌧️', 1, 0);
      first.library(button);
      const game = await reloaded(first);
      game.library(/^(Earlier board|Last unsaved text)/);
      expect(game.board()).toBe('🌻 . 🐝');
    },
  );

  test('a text that is pasted over or undone is listed', async () => {
    const game = await editing();
    game.write(MINE);
    game.write('🐝 🌻 -> . 🍯');
    game.click('Undo');
    expect(earlier()).toEqual([{ text: '🐝 🌻 -> . 🍯' }, { text: MINE }]);
  });

  test('undo returns to the text from before a rule was half typed', async () => {
    const game = await editing();
    for (const line of ['🐝', '🐝 ->', '🐝 -> .']) game.write(`${RAIN}\n${line}`);
    game.click('Undo');
    expect(game.text()).toBe(RAIN);
  });

  test('another tab shows a comment as it is typed', async () => {
    const [first, second] = [await editing(), await editing()];
    first.write(`${RAIN} # wet`);
    fireEvent(window, new StorageEvent('storage'));
    expect(second.text()).toBe(`${RAIN} # wet`);
  });

  test('an added tile stays in the palette until it is taken out', async () => {
    const first = await editing();
    await first.load('Add a tile');
    first.type('Search, or type any emoji', '🦖');
    first.click('🦖');
    const game = await reloaded(first);
    expect(game.hand()).toContain('🦖');
    await game.load('Add a tile');
    game.click('Take out 🦖');
    expect(game.hand()).not.toContain('🦖');
  });

  test('a text that is too long to store is not called kept, and costs no other', async () => {
    const game = await editing();
    game.write(MINE);
    game.write('#'.repeat(5_600_000));
    game.keep('Huge');
    expect([game.report(), stored('rule-sets')]).toEqual([
      expect.stringContaining('is not stored'),
      {},
    ]);
    expect((await reloaded(game)).text()).toBe(MINE);
  });

  test('full storage is reported in place of success', async () => {
    const game = await editing();
    game.write(MINE);
    fillStorage();
    game.library('Garden rules');
    expect(game.report()).toContain('What it replaced could not be stored.');
    game.keep('Big');
    expect(game.report()).toMatch(/^Big could not be stored/);
  });

  test('a link carries the comments, and reopens as a copy with a way to both', async () => {
    const linkTo = vi.fn(async () => '');
    const sender = await editing({ linkTo });
    sender.write(MINE);
    sender.library();
    await act(async () => sender.click('Share rules'));
    const props = { config: linkTo.mock.calls[0][0] };

    const first = await reloaded(sender, props);
    expect(first.text()).toBe(MINE);
    first.click('Done');
    expect(first.queryByRole('note')).toBeNull();
    first.click('Edit rules');
    first.write(`${MINE}\n🐝 -> 🍯`);
    first.place('☀️', 1, 0);

    const game = await reloaded(first, props);
    game.click('Done');
    expect(game.getByRole('note').textContent).toContain('This is your changed copy.');
    game.click('Open the original');
    expect([game.inPlay().length, game.board()]).toEqual([1, '🌱 . 🐝']);
    expect(earlier()).toEqual([{ text: `${MINE}\n🐝 -> 🍯`, board: '🥕 . 🐝' }]);
    game.click('Back to my copy');
    expect([game.inPlay().length, game.board()]).toEqual([2, '🥕 . 🐝']);
  });
});

test('comments in the rules of a config are shown', async () => {
  const game = await editing({ config: { rules: `# wet\r\n${RAIN}` } });
  expect(game.text()).toBe(`# wet\n${RAIN}`);
});

test('an error is shown on the board once the editor is closed', async () => {
  const game = await editing();
  game.write(`${RAIN}\n🌱 ☀️ -> 🥕`);
  game.click('Done');
  expect(game.getByRole('note').textContent).toContain('Your rules have 1 error');
  game.click('Mend');
  game.type('Rules as text', `${RAIN}\n${SUN}`);
  game.click('Done');
  expect(game.queryByRole('note')).toBeNull();
});

test('a stored palette gives only tiles, and work that an import doubled is listed once', () => {
  expect(PALETTE.parse({ tiles: ['🌧', '.', '🟥', '<b>'] })).toEqual({ tiles: ['🌧️'] });
  const works = [1, 3].map((at) => ({ text: RAIN, at }));
  expect(EARLIER.parse({ works })).toEqual({ works: [{ text: RAIN, at: 3 }] });
});
