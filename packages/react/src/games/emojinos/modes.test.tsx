import { rules } from '@games/emojinos';
import { fireEvent } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { loaded, mount, wait } from './game.fixture.tsx';

async function playHint(game) {
  await game.hint();
  game.press('Enter');
  game.settle();
}

describe('the garden', () => {
  // Its hand is 🐝 🌱 🌧️ 🐇 🌱, and it has a sapling at 0, 2.
  const seed = 'a';

  test('is the default, and a screen reader can read it', () => {
    const game = mount({ seed });
    expect(game.board()).toBe(rules.draw(rules.start(rules.parseConfig({}), seed)));
    expect(game.getAllByRole('gridcell', { name: 'sapling' })).toHaveLength(3);
    game.press('b');
    expect(game.said()).toMatch(/^Row 2: rabbit in column 2\. .* Hand: bee, .* 25 in the bag\./);
  });

  test('of two identical tiles, the chosen one leaves the hand', () => {
    const game = mount({ seed });
    game.key({ key: '(', code: 'Digit5' });
    game.aim(1, 0);
    game.press('Enter');
    expect(game.hand().join(' ')).toBe('🐝 🌱 🌧️ 🐇 .');
    game.settle();
    expect(game.hand().slice(0, 4).join(' ')).toBe('🐝 🌱 🌧️ 🐇');
    expect(game.hand()[4]).not.toBe('.');
  });

  test('a refused cell says why', () => {
    const game = mount({ seed });
    game.place('🐝', 0, 2);
    expect(game.said()).toContain('That cell is taken.');
    game.press('ArrowLeft');
    expect(game.said()).toContain('The fence is there.');
    game.place('🐝', 0, 0);
    expect([game.caption(), game.moves()]).toEqual(['A tile goes beside another.', 0]);
  });

  test('WASD aims by key position', () => {
    const game = mount({ seed });
    game.aim(2, 2);
    game.key({ key: 'ц', code: 'KeyW' });
    game.key({ key: 'Q', code: 'KeyA' });
    expect(game.said()).toContain('rabbit, row 2, column 2.');
  });

  test('the best score does not reveal the result of a paused chain', () => {
    const game = mount({ seed, storageKey: 'test' });
    game.place('🌧️', 0, 1);
    game.press('p');
    wait(5000);
    game.press('b');
    expect(game.figure('Best')).toBe('0');
    game.press('x');
    expect(game.figure('Best')).toBe('1');
  });

  test('undo and the same move draw the same tile', () => {
    const game = mount({ seed });
    const [first, second] = [1, 2].map(() => {
      game.place('🐝', 1, 0);
      game.settle();
      const hand = game.hand();
      game.click('Undo');
      return hand;
    });
    expect([second, game.moves()]).toEqual([first, 0]);
  });

  test('a score made with a hint is listed separately', async () => {
    const game = mount({ seed });
    while (game.figure('Score') === '0') await playHint(game);
    await game.load('Top ten');
    expect(game.getByRole('dialog', { name: /^Top ten/ }).textContent).toContain(
      'With undo, a hint, a bot or the inspector',
    );
  });

  test('is kept while another mode is played, and across a reload', async () => {
    const first = mount({ storageKey: 'test' });
    await playHint(first);
    const board = first.board();
    await first.switchTo('Sandbox');
    first.place('🌧️', 2, 0);
    first.unmount();

    const game = mount({ storageKey: 'test' });
    await game.switchTo('Garden');
    expect([game.board(), game.moves()]).toEqual([board, 1]);
    await game.switchTo('Sandbox');
    expect(game.figure('Score')).toBe('14');
  });

  test('is kept with no storage too, and so are the stars', async () => {
    const game = mount({ seed });
    await playHint(game);
    const board = game.board();
    await game.switchTo('Puzzles', /^Level 2,/);
    await playHint(game);
    await game.switchTo('Garden');
    expect([game.board(), localStorage.length]).toEqual([board, 0]);
    await game.switchTo('Puzzles');
    expect(game.getByRole('button', { name: /^Level 2,/ }).ariaLabel).toContain('2 of 3');
  });

  test('cannot be reached by undo from another mode', async () => {
    const game = mount({ storageKey: 'test' });
    await playHint(game);
    await game.switchTo('Sandbox');
    expect(game.queryByRole('button', { name: 'Undo' })).toBeNull();
  });

  test('of one tab is not replaced by another tab’s', async () => {
    const [first, second] = [1, 2].map(() => mount({ storageKey: 'test' }));
    await playHint(first);
    const board = first.board();
    const ownSeed = sessionStorage['test:save:emojinos'];
    second.click('New game');
    await first.switchTo('Sandbox');
    await second.switchTo('Sandbox');
    // Real tabs do not share this.
    sessionStorage['test:save:emojinos'] = ownSeed;
    await first.switchTo('Garden');
    expect(first.board()).toBe(board);
  });
});

test('a game opened by its config comes back, whatever mode was played after it', async () => {
  const props = { config: { rules: '🐌 -> 🐚', board: '🪨' }, storageKey: 'test' };
  const first = mount(props);
  first.place('🐌', 1, 0);
  await first.switchTo('Garden');
  await playHint(first);
  const garden = first.board();
  await first.switchTo('Sandbox');
  expect(first.board()).toBe('🪨 🐚');
  await first.switchTo('Garden');
  first.unmount();
  expect([mount(props).board(), mount({ storageKey: 'test' }).board()]).toEqual(['🪨 🐚', garden]);
});

describe('puzzles', () => {
  const starsOn = (game, level) =>
    game
      .getByRole('button', { name: new RegExp(`^Level ${level},`) })
      .ariaLabel.split(', ')
      .at(-1);

  test('the first points at its answer, and solving it is remembered', async () => {
    const first = mount({ storageKey: 'test' });
    await first.switchTo('Puzzles', /^Level 1,/);
    expect(first.root().querySelector('.gh-emo-tip')).not.toBeNull();
    first.place('🌧️', 1, 0);
    first.settle();
    await loaded();
    expect(first.getByRole('dialog', { name: 'Solved!' }).textContent).toContain('1 tile · par 1');
    first.click('Next level');
    await playHint(first);
    first.unmount();

    const game = mount({ storageKey: 'test' });
    await game.load('Modes');
    expect([1, 2, 3].map((level) => starsOn(game, level)[0])).toEqual(['3', '2', '0']);
  });

  test('a game of version 1 has its own name and par, and is tried again as it was', async () => {
    const record = {
      format: 1,
      game: 'emojinos',
      version: 1,
      config: { mode: 'puzzle', level: 8 },
      seed: 'old',
      moves: [],
      ticks: 0,
    };
    const game = mount({ record });
    const board = game.board();
    expect(game.root().textContent).toContain('Puzzle 8 · A gust');
    game.place('🌪️', 0, 0);
    game.settle();
    await loaded();
    game.click('Try again');
    expect(game.board()).toBe(board);
    game.place('🌪️', 1, 1);
    game.settle();
    await loaded();
    expect(game.getByRole('dialog', { name: 'Solved!' }).textContent).toContain('1 tile · par 1');
  });

  test.each([
    [1, 'Level 8, A gust, 3 of 3'],
    [undefined, 'Level 8, Make room, 3 of 3'],
  ])('the map for version %s keeps the stars that were earned', async (version, label) => {
    localStorage['test:emojinos:puzzles'] = '{"format":1,"stars":[3,3,3,3,3,3,3,3]}';
    const game = mount({ version, storageKey: 'test' });
    await game.switchTo('Puzzles');
    expect(game.getByRole('button', { name: /^Level 8,/ }).ariaLabel).toContain(label);
  });

  test('two tabs keep each other’s stars', async () => {
    const tabs = [1, 2].map((level) => mount({ config: { level }, storageKey: 'test' }));
    for (const tab of tabs) await playHint(tab);
    expect(localStorage['test:emojinos:puzzles']).toBe('{"format":1,"stars":[2,2]}');
  });

  test('progress from a newer release is left untouched', async () => {
    localStorage['test:emojinos:puzzles'] = '{"format":2}';
    await playHint(mount({ config: { level: 1 }, storageKey: 'test' }));
    expect(localStorage['test:emojinos:puzzles']).toBe('{"format":2}');
  });

  test('a hint says when it cannot be solved, and a lost one can be undone', async () => {
    const game = mount({ config: { level: 6 } });
    game.place('🌧️', 0, 0);
    game.settle();
    await game.hint();
    expect(game.caption()).toBe('It cannot be solved from here. Undo a tile.');
    game.place('☀️', 3, 1);
    game.settle();
    await loaded();
    game.click('Take back');
    expect([game.state(), game.moves()]).toEqual(['idle', 1]);
  });

  test('Enter still held at the end does not press the end screen’s button', async () => {
    const game = mount({ config: { level: 1 } });
    await playHint(game);
    await loaded();
    expect(document.activeElement.textContent).toBe('Next level');
    expect(fireEvent.keyDown(document.activeElement, { key: 'Enter', repeat: true })).toBe(false);
  });
});

describe('a duel', () => {
  const placeAnywhere = (game) => {
    const [x, y] = game.getAllByRole('gridcell', { name: 'open' })[0].dataset.cell.split(' ');
    game.place(game.hand()[0], Number(x), Number(y));
  };

  test('for two shows each player’s hand in turn, and has no undo', () => {
    const game = mount({ seed: 'a', config: { mode: 'duel' } });
    const { players } = rules.start(rules.parseConfig({ mode: 'duel' }), 'a');
    expect(game.hand()).toEqual(players[0].hand);
    placeAnywhere(game);
    game.settle();
    expect([game.hand(), game.caption()]).toEqual([players[1].hand, 'Player 2’s turn.']);
    expect(game.queryByRole('button', { name: 'Undo' })).toBeNull();
  });

  test('against the bot hides its hand, and is played to a result', async () => {
    const game = mount({ seed: 'a', config: { opponent: 'bot', target: 10 } });
    const kept = game.hand().slice(1);
    placeAnywhere(game);
    game.click('Skip');
    expect([game.caption(), game.hand().slice(1)]).toEqual(['The bot’s turn.', kept]);
    for (game.settle(); game.state() === 'idle'; game.settle()) placeAnywhere(game);
    const result = `${game.figure('You')} – ${game.figure('Bot')}`;
    await loaded();
    expect(game.getByRole('dialog', { name: 'The bot wins' }).textContent).toContain(result);
    expect(game.root().querySelector('.gh-score[aria-current=true] dt').textContent).toBe('Bot');
  });

  test('names the bot’s strength, and keeps a game for each', async () => {
    const first = mount({ storageKey: 'test' });
    const boards = new Map();
    for (const strength of ['Easy', 'Normal', 'Hard']) {
      await first.switchTo('Duel', strength);
      expect(first.moves()).toBe(0);
      placeAnywhere(first);
      first.settle();
      boards.set(strength, first.board());
    }
    first.unmount();

    const game = mount({ storageKey: 'test' });
    for (const [strength, board] of boards) {
      await game.switchTo('Duel', strength);
      expect([game.board(), game.moves()]).toEqual([board, 2]);
      expect(game.root().textContent).toContain(`Duel to 50 · ${strength}`);
    }
  });

  test('outlines the first player once they have won', () => {
    const game = mount({ seed: 'a', config: { mode: 'duel', target: 1, board: '🌱' } });
    game.place('🌧️', 1, 0);
    game.settle();
    const outlined = game.root().querySelector('.gh-score[aria-current=true] dt');
    expect([game.state(), outlined.textContent]).toEqual(['game-over', 'Player 1']);
  });
});

test('a bad config shows its cause in the game’s box', () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const game = mount({ config: { rules: '🌱 -> 🌻 🌻' } });
  expect(game.getByRole('alert').textContent).toContain('Line 1: There is 1 cell before the arrow');
});
