import { rules } from '@games/emojinos';
import type { ReactElement } from 'react';
import { formatNumber, Instructions, useTranslate, type Translate } from '../../../kit/index.ts';
import { useAim } from '../desk/aim.ts';
import { useDesk, useScene } from '../desk/game.ts';
import { objectionTo } from '../desk/placing.ts';
import { isAgainstBot, type Scene } from '../desk/scene.ts';
import { playerName, storyOf, tellHalt } from '../words.ts';

/** The line under the board, which says why things happen. */
export function Caption(): ReactElement {
  const t = useTranslate();
  const scene = useScene();
  const { step: previewed, cursor } = useAim();
  const refusal = useDesk((desk) => desk.refusal);
  const isPainting = useDesk((desk) => desk.isPainting);
  const told = scene.step ?? previewed;

  function say(): ReactElement | string | undefined {
    if (refusal) return <em>{t(refusal.text)}</em>;
    if (told) {
      return (
        <strong>
          {storyOf(t, told)} {told.points > 0 && <b>+{formatNumber(t, told.points)}</b>}
        </strong>
      );
    }
    if (scene.halt) return <em>{tellHalt(t, scene.halt)}</em>;
    if (isPainting) return t('Painting: any cell takes a tile, and no rule fires.');
    if (cursor && !objectionTo(cursor, scene))
      return (
        <>
          {t('No rule fires here.')}{' '}
          <span className="gh-for-touch">{t('Tap again to place it.')}</span>
        </>
      );
    return promptOf(t, scene);
  }

  return (
    <Instructions
      touch={t('Tap beside a tile to try yours there. Tap again to place it.')}
      keys={t('Place a tile beside another. A spark shows where a rule fires.')}
    >
      {say()}
    </Instructions>
  );
}

function promptOf(t: Translate, { config, position, placement, phase }: Scene): string | undefined {
  // A puzzle's goal and rules say all there is to say.
  if (config.mode === 'puzzle') return '\u00a0';
  if (phase === 'rest' && rules.status(position) !== 'playing') {
    return config.mode === 'sandbox'
      ? t('The board is full. Paint has an eraser.')
      : t('The game is over.');
  }
  if (isAgainstBot(config) && position.turn === 1) return t('The bot’s turn.');
  if (phase === 'rest' && position.tiles.length === 0)
    return t('On an empty board, a tile goes anywhere.');
  if (config.mode !== 'duel' || !placement) return undefined;
  return isAgainstBot(config)
    ? t('Your turn.')
    : t('{player}’s turn.', { player: playerName(t, config, position.turn) });
}
