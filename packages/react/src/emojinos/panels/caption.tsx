import { rules } from '@games/emojinos';
import type { ReactElement } from 'react';
import { Hint } from '../../shared/frame/hint.tsx';
import { formatNumber } from '../../shared/frame/numbers.ts';
import { useAim } from '../desk/aim.ts';
import { useDesk, useScene } from '../desk/game.ts';
import { objectionTo } from '../desk/placing.ts';
import { isAgainstBot, type Scene } from '../desk/scene.ts';
import { playerName, storyOf, tellHalt } from '../words.ts';

/** The line under the board, which says why things happen. */
export function Caption(): ReactElement {
  const scene = useScene();
  const { step: previewed, cursor } = useAim();
  const refusal = useDesk((desk) => desk.refusal);
  const isPainting = useDesk((desk) => desk.isPainting);
  const told = scene.step ?? previewed;

  function say(): ReactElement | string | undefined {
    if (refusal) return <em>{refusal.text}</em>;
    if (told) {
      return (
        <strong>
          {storyOf(told)} {told.points > 0 && <b>+{formatNumber(told.points)}</b>}
        </strong>
      );
    }
    if (scene.halt) return <em>{tellHalt(scene.halt)}</em>;
    if (isPainting) return 'Painting: any cell takes a tile, and no rule fires.';
    if (cursor && !objectionTo(cursor, scene))
      return (
        <>
          No rule fires here. <span className="gh-for-touch">Tap again to place it.</span>
        </>
      );
    return promptOf(scene);
  }

  return (
    <Hint
      touch="Tap beside a tile to try yours there. Tap again to place it."
      keys="Place a tile beside another. A spark shows where a rule fires."
    >
      {say()}
    </Hint>
  );
}

function promptOf({ config, position, placement, phase }: Scene): string | undefined {
  if (phase === 'rest' && rules.status(position) !== 'playing') {
    return config.mode === 'sandbox'
      ? 'The board is full. Paint has an eraser.'
      : 'The game is over.';
  }
  // A puzzle's goal and rules say all there is to say.
  if (config.mode === 'puzzle') return '\u00a0';
  if (isAgainstBot(config) && position.turn === 1) return 'The bot’s turn.';
  if (phase === 'rest' && position.tiles.length === 0)
    return 'On an empty board, a tile goes anywhere.';
  if (config.mode !== 'duel' || !placement) return undefined;
  return isAgainstBot(config) ? 'Your turn.' : `${playerName(config, position.turn)}’s turn.`;
}
