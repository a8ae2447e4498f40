// What the player is told, by the screen reader, by sound and by the shake of a cell.
import { act, fireEvent } from '@testing-library/react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { plugIn } from '../../testing/gamepad.fixture.ts';
import { loaded, mount, TWO_STEPS } from './game.fixture.tsx';

const sounds = vi.hoisted(() => []);
vi.mock('../../sound/speaker.ts', () => ({
  openSpeaker: (_, subscribe) => subscribe(({ name }) => sounds.push(name)),
}));

async function start(props) {
  const shakes = [];
  Element.prototype.animate = function () {
    if (this.matches('.gh-emo-refused')) shakes.push(this);
    return { cancel: vi.fn(), pause: vi.fn(), play: vi.fn() };
  };
  onTestFinished(() => delete Element.prototype.animate);
  let actor;
  const game = mount({ ...props, onActor: (given) => (actor = given) });
  // The sounds load at the first real input, or when a gamepad appears.
  plugIn();
  await loaded();
  const refused = [];
  actor.on('refused', (event) => refused.push(event));

  return {
    ...game,
    send: (event) => act(() => actor.send(event)),
    feedbackTo(action) {
      for (const list of [sounds, shakes, refused]) list.length = 0;
      action();
      const said = game.said().trim();
      return { said, sounds: [...sounds], shakes: shakes.length, refused: refused.length };
    },
  };
}

const refusal = (said) => ({ said, sounds: ['refusal'], shakes: 1, refused: 1 });

describe('a refused move is spoken, sounded and shaken once', () => {
  test('on a taken cell, each time', async () => {
    const game = await start({ seed: 'a' });
    game.aim(0, 2);
    const enter = () => game.feedbackTo(() => game.press('Enter'));
    expect([enter(), enter()]).toEqual(Array(2).fill(refusal('That cell is taken.')));
  });

  test.each([
    ['with a tile held', { config: TWO_STEPS }, 2, 0],
    ['with the selected slot empty', { seed: 'a' }, 0, 1],
  ])('during a chain, %s', async (_, props, x, y) => {
    const game = await start(props);
    game.place('🌧️', x, y);
    expect(game.feedbackTo(() => game.press('Enter'))).toEqual(
      refusal('The chain is still playing.'),
    );
    game.settle();
    expect([game.moves(), game.root().querySelector('.gh-emo-refused')]).toEqual([1, null]);
  });

  test('on the bot’s turn', async () => {
    const game = await start({ seed: 'a', config: { opponent: 'bot' } });
    const [x, y] = game.getAllByRole('gridcell', { name: 'open' })[0].dataset.cell.split(' ');
    game.place(game.hand()[0], Number(x), Number(y));
    game.press('x');
    expect(game.feedbackTo(() => game.press('Enter'))).toEqual(refusal('It is not your turn.'));
  });

  test('at the end, with an empty hand', async () => {
    const game = await start({ config: { level: 1 } });
    game.place('🌧️', 1, 0);
    game.settle();
    const board = game.root().querySelector('.gh-emo-board');
    board.getBoundingClientRect = () => ({ left: 0, top: 0, width: 100, height: 100 });
    function click() {
      for (const type of ['pointerdown', 'pointerup']) {
        fireEvent(board, new MouseEvent(type, { clientX: 50, clientY: 50 }));
      }
    }
    expect(game.feedbackTo(click)).toEqual(refusal('No tile can be placed.'));
  });

  test('when the app sends it', async () => {
    const game = await start({ seed: 'a' });
    const send = () => game.send({ type: 'move', move: { tile: '🐝', x: 0, y: 0 } });
    expect(game.feedbackTo(send)).toEqual(refusal('A tile goes beside another.'));
  });
});

test('the end is spoken and sounded after its chain, and again after a replay', async () => {
  const game = await start({ config: { level: 1 } });
  game.place('🌧️', 1, 0);
  const first = game.feedbackTo(game.settle);
  expect(first.sounds).toEqual(['rustle', 'bloom', 'win']);
  expect(first.said).toMatch(/^Placed rain .* Solved!$/);
  game.press('r');
  expect(game.feedbackTo(game.settle)).toEqual(first);
});

test('an undo during a chain reads the board, and makes no sound', async () => {
  const game = await start({ config: TWO_STEPS });
  game.place('🌧️', 2, 0);
  const { said, sounds } = game.feedbackTo(() => game.click('Undo'));
  expect([said, sounds]).toEqual([expect.stringMatching(/^Move undone\. Sandbox\. Row 1/), []]);
});
