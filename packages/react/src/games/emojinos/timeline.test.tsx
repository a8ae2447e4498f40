import { fireEvent } from '@testing-library/react';
import { expect, test } from 'vitest';
import { loaded, mount, TWO_STEPS, wait } from './game.fixture.tsx';

const PLACED = '🔥 🌱 🌧️ 🌱\n. . 🌱 .';
const RAINBOW = '🌻 🌈 🌱\n. 🌱 .';
const GRAPES = '🌻 . 🍇\n. 🍇 .';

function placed(props) {
  const game = mount({ config: TWO_STEPS, ...props });
  game.place('🌧️', 2, 0);
  return game;
}

test('aiming previews the first rule that would fire, and the cells of the whole chain', () => {
  const game = mount({ config: TWO_STEPS });
  game.take('🌧️');
  game.aim(2, 0);
  expect([game.highlightedRule(), game.highlighted('preview')]).toEqual([
    2,
    ['0 0', '1 0', '2 0', '2 1', '3 0'],
  ]);
  expect(game.said()).toContain(
    'Would fire: fire, sapling, rain becomes empty, sunflower, rainbow',
  );
  game.aim(0, -1);
  expect([game.highlightedRule(), game.highlighted('preview'), game.moves()]).toEqual([
    5,
    ['0 -1', '0 0'],
    0,
  ]);
});

test('a placement shows its tile and nothing of what follows', () => {
  const game = placed();
  expect([game.board(), game.figure('Score'), game.highlightedRule()]).toEqual([PLACED, '0', 0]);
  expect([game.state(), game.moves()]).toEqual(['animating', 1]);
  expect(game.queryByRole('list', { name: 'Log' })).toBeNull();
});

test('each step highlights its rule and cells, then changes tiles, score and combo together', () => {
  const game = mount({ config: TWO_STEPS });
  game.click('Pace: Normal');
  game.click('Pace: Fast');
  game.click('Close');
  game.place('🌧️', 2, 0);
  const now = () => [game.board(), game.figure('Score'), game.highlightedRule()];

  wait(250);
  expect([...now(), game.highlighted('matched')]).toEqual([PLACED, '0', 2, ['0 0', '1 0', '2 0']]);
  wait(350);
  expect(now()).toEqual([RAINBOW, '2', 2]);
  expect(game.said()).toMatch(/^Step 1\. .* 2 points\./);
  wait(650);
  expect(now()).toEqual([RAINBOW, '2', 1]);
  expect(game.root().querySelector('.gh-emo-combo').textContent).toBe('Combo ×2');
  wait(350);
  expect(now()).toEqual([GRAPES, '14', 1]);
  wait(650);
  expect([game.state(), game.highlightedRule()]).toEqual(['idle', 0]);
  expect(game.said()).toContain('Placed rain at row 1, column 3. 2 steps. Score 14.');
});

test('the board is locked while a chain plays, and says so', () => {
  const game = placed();
  game.press('ArrowUp', 'Enter');
  expect([game.moves(), game.caption()]).toEqual([1, 'The chain is still playing.']);
});

test('pause, step, skip and replay', () => {
  const game = placed();
  game.click('Pause');
  game.settle();
  expect([game.state(), game.board()]).toEqual(['paused', PLACED]);
  expect(game.root().querySelector('.gh-hint').textContent).toBe('Paused.');
  game.click('Step');
  game.settle();
  expect([game.state(), game.board()]).toEqual(['paused', RAINBOW]);
  game.click('Skip');
  expect([game.state(), game.board()]).toEqual(['idle', GRAPES]);
  game.press('r', 'p');
  expect([game.state(), game.board(), game.figure('Score')]).toEqual(['paused', PLACED, '0']);
  game.click('Resume');
  game.settle();
  expect([game.board(), game.figure('Score'), game.moves()]).toEqual([GRAPES, '14', 1]);
});

test('the log lists each step, and pointing at one marks its cells', async () => {
  const game = placed();
  game.settle();
  await loaded();
  const [, second] = game.getAllByRole('button', { name: /^Step ?\d/ });
  expect(second.textContent).toContain('3 points × 2 matches × step 2');
  fireEvent.mouseEnter(second);
  expect(game.highlighted('pointed')).toEqual(['2 0', '2 1', '3 0']);
  fireEvent.mouseLeave(second);
  expect(game.highlighted('pointed')).toEqual([]);
  game.click('Undo');
  expect(game.queryByRole('list', { name: 'Log' })).toBeNull();
});

test('a loop names its rule', () => {
  const game = mount({ config: { rules: '🔥 🧊 -> 🔥 💧\n🔥 💧 -> 🔥 🧊', board: '🧊' } });
  game.place('🔥', 1, 0);
  game.settle();
  expect([game.caption(), game.highlightedRule()]).toEqual([
    'Rule 2 would loop, so the chain stopped.',
    2,
  ]);
  expect(game.said()).toContain('Rule 2 would loop');
});

test('the pace is remembered', () => {
  const first = mount({ storageKey: 'test' });
  first.click('Pace: Normal');
  first.unmount();
  const game = placed({ storageKey: 'test' });
  wait(600);
  expect(game.state()).toBe('idle');
});

test('a reload in mid-chain opens the chain’s end', () => {
  placed({ storageKey: 'test' }).unmount();
  expect(mount({ config: TWO_STEPS, storageKey: 'test' }).board()).toBe(GRAPES);
});
