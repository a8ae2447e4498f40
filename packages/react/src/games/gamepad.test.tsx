import { describe, expect, test, vi } from 'vitest';
import { equip, plugIn } from '../testing/gamepad.fixture.ts';
import { loaded, mountGame, wait } from '../testing/mount.fixture.tsx';
import { NEARLY_LOST, NEARLY_WON } from './2048/game.fixture.tsx';
import { Game2048 } from './2048/index.ts';
import { BubbleJam } from './bubble-jam/index.ts';
import { Dig } from './dig/index.ts';
import { Emojinos } from './emojinos/index.ts';

const OPEN = { board: '. . . . .\n. . . . .\n. . 64 . .\n. . . . .\n. . . . .' };

async function start(Game, props) {
  const pad = plugIn();
  const moves = [];
  const all = { seed: 'a', onMove: ({ move }) => moves.push(move), ...props };
  const game = mountGame(Game, all);
  await loaded();
  return { pad, game, moves, update: (more) => game.update({ ...all, ...more }) };
}

describe('in any game', () => {
  test('a gamepad may come after the game, and is polled only while it is there', async () => {
    const game = mountGame(Game2048, { config: OPEN });
    const pad = plugIn();
    await loaded();
    pad.tap('left');
    expect(game.moves()).toBe(1);
    pad.unplug();
    pad.asked.mockClear();
    wait(1000);
    expect(pad.asked).not.toHaveBeenCalled();
  });

  test('polling ends with the game', async () => {
    const { pad, game } = await start(Game2048);
    game.unmount();
    pad.asked.mockClear();
    wait(1000);
    expect(pad.asked).not.toHaveBeenCalled();
  });

  test('only the game with the focus takes it', async () => {
    const { pad, game: first } = await start(Game2048, { config: OPEN });
    const second = mountGame(Game2048, { config: OPEN });
    await loaded();
    pad.tap('left');
    expect([first.moves(), second.moves()]).toEqual([0, 1]);
  });

  test('a held game takes nothing, and a press from then does not come later', async () => {
    const { pad, moves, update } = await start(Game2048, { config: OPEN, paused: true });
    pad.down('left');
    update({ paused: false });
    wait(1000);
    expect(moves).toEqual([]);
  });

  test('a policy that forbids gamepads leaves the keys', () => {
    equip('getGamepads', () => {
      throw new DOMException('Not allowed', 'SecurityError');
    });
    const game = mountGame(Game2048, { config: OPEN });
    game.key({ key: 'ArrowLeft' });
    expect(game.moves()).toBe(1);
  });

  test('Y is the key H', async () => {
    const { pad, game } = await start(Game2048);
    const keys = [];
    game.root().addEventListener('keydown', ({ key, code }) => keys.push([key, code]));
    pad.tap('y');
    expect(keys).toEqual([['h', 'KeyH']]);
  });

  test('A does not press New game, though it has the focus', async () => {
    const { pad, game } = await start(Game2048, { config: OPEN });
    pad.tap('left');
    game.getByRole('button', { name: 'New game' }).focus();
    pad.tap('a');
    expect(game.moves()).toBe(1);
  });

  test('the help lists its controls once it is connected', async () => {
    const game = mountGame(Dig);
    game.click('Help');
    await loaded();
    expect(game.queryByText('D-pad')).toBeNull();
    plugIn();
    await loaded();
    expect(game.queryByText('D-pad')).not.toBeNull();
  });
});

describe('in 2048', () => {
  test('the stick has a dead zone, and a wobble is no second move', async () => {
    const { pad, moves } = await start(Game2048, { config: OPEN });
    pad.tilt(0.3, 0.2);
    expect(moves).toEqual([]);
    for (const [x, y] of [
      [0.6, 0],
      [0.45, 0],
      [0.6, 0],
      [0.6, 0.65],
      [0, 1],
    ])
      pad.tilt(x, y);
    expect(moves).toEqual(['right', 'down']);
  });

  test('a held direction repeats, and a held B undoes one move', async () => {
    const { pad, game } = await start(Game2048, { config: OPEN });
    pad.down('left');
    wait(700);
    pad.up('left');
    const made = game.moves();
    expect(made).toBeGreaterThan(1);
    pad.down('b');
    wait(1000);
    expect(game.moves()).toBe(made - 1);
  });

  test('a direction held past the end leaves the end screen, and the next game', async () => {
    const { pad, game } = await start(Game2048, { config: { board: NEARLY_LOST } });
    pad.down('left');
    wait(2000);
    expect(game.state()).toBe('game-over');
    pad.tap('a');
    wait(2000);
    expect([game.state(), game.moves()]).toEqual(['idle', 0]);
  });

  test('the d-pad chooses a button of the end screen', async () => {
    const { pad, game } = await start(Game2048, { config: { board: NEARLY_WON, goal: 256 } });
    pad.down('left');
    wait(2000);
    expect(document.activeElement.textContent).toBe('Keep going');
    pad.up('left');
    pad.tap('left', 'a');
    expect([game.state(), game.moves()]).toEqual(['idle', 0]);
  });
});

describe('in Dig', () => {
  const config = { board: Array(20).fill('R G\nG R').join('\n').replace('R', 'r') };

  test('a held A digs on, until the gamepad is pulled out', async () => {
    const { pad, moves } = await start(Dig, { config });
    pad.down('a');
    wait(2500);
    pad.unplug();
    const dug = moves.length;
    wait(2500);
    expect(dug).toBeGreaterThan(2);
    expect(moves).toEqual(Array(dug).fill('dig'));
  });

  test('Start pauses, and A resumes with no dig', async () => {
    const { pad, game, moves } = await start(Dig, { config });
    pad.tap('right', 'start');
    expect(game.state()).toBe('paused');
    pad.down('a');
    wait(1000);
    expect([game.state(), moves]).toEqual(['idle', ['right']]);
  });
});

describe('in Bubble Jam', () => {
  test.each([
    ['level', { width: 400, height: 300 }, 900],
    ['upright', { width: 300, height: 400 }, 0],
  ])('the stick points the cannon on a field that is %s', async (_, box, shoot) => {
    vi.spyOn(Element.prototype, 'getBoundingClientRect').mockReturnValue(box);
    const { pad, moves } = await start(BubbleJam);
    pad.tap('a');
    pad.tilt(0, 1);
    pad.tilt(0, 0);
    pad.tap('x', 'a');
    expect(moves).toEqual(['swap', { shoot }]);
  });

  test('the d-pad turns the cannon while it is down', async () => {
    const { pad, moves } = await start(BubbleJam);
    pad.tap('a');
    pad.down('right');
    wait(300);
    pad.up('right');
    pad.tap('a');
    wait(500);
    pad.tap('a');
    expect(moves[0].shoot).toBeGreaterThan(2900);
    expect(moves[1]).toEqual(moves[0]);
  });
});

test('in Emojinos the shoulders choose a tile, and A places it', async () => {
  const { pad, game, moves } = await start(Emojinos);
  const second = game.root().querySelectorAll('.gh-emo-slot')[1].textContent;
  pad.tap('rb', 'up', 'a');
  expect(moves).toMatchObject([{ tile: second }]);
  pad.tap('x');
  expect(game.state()).toBe('idle');
});
