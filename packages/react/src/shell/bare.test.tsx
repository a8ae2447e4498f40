import * as game2048 from '@games/2048';
import * as bubbleJam from '@games/bubble-jam';
import * as dig from '@games/dig';
import * as emojinos from '@games/emojinos';
import { expect, test, vi } from 'vitest';
import { Board2048 } from '../games/2048/index.ts';
import { BubbleJamBoard } from '../games/bubble-jam/index.ts';
import { DigBoard } from '../games/dig/index.ts';
import { EmojinosBoard } from '../games/emojinos/index.ts';
import { useGame } from '../index.ts';
import { mountGame } from '../testing/mount.fixture.tsx';

function Own({ Board, module, onMove, ...props }) {
  return <Board game={useGame(module, { seed: 'a', onMove })} {...props} />;
}

test.each([
  [Board2048, game2048, ['ArrowDown']],
  [DigBoard, dig, ['ArrowDown']],
  [BubbleJamBoard, bubbleJam, ['ArrowUp']],
  [EmojinosBoard, emojinos, ['Enter', 'Enter']],
])('%# a bare board plays by its keys, and has no frame', (Board, module, keys) => {
  const onMove = vi.fn();
  const game = mountGame(Own, { Board, module, onMove });
  for (const key of keys) game.key({ key, code: key });
  expect([game.moves(), onMove.mock.calls.length]).toEqual([1, 1]);
  expect(game.queryByRole('button', { name: 'New game' })).toBeNull();
});

test.each([{ module: dig }, { module: game2048, game: undefined }])(
  '%# a board for another game says so',
  (props) => {
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const game = mountGame(Own, { Board: Board2048, ...props });
    expect(game.getByRole('alert').textContent).toContain(
      'game must be what useGame gives for 2048',
    );
  },
);
