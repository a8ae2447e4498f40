import type { machine } from '@games/2048';
import type { ReactElement } from 'react';
import { KeyList, phrase, useSelector, useTranslate, type RunningGame } from '../../kit/index.ts';
import { TileIcon } from './tiles.tsx';

export default function Help({ session }: RunningGame<typeof machine, unknown>): ReactElement {
  const { goal, spawns } = useSelector(session.actor, ({ context }) => context.record.config);
  const t = useTranslate();
  return (
    <>
      <div className="gh-2048-sum" role="img" aria-label={t('8 and 8 make 16')}>
        <TileIcon value={8} />
        <span>+</span>
        <TileIcon value={8} />
        <span>=</span>
        <TileIcon value={16} />
      </div>
      <p>
        {t(
          'Each move slides every tile as far as it goes. Two alike join into one, and you score their sum. Then a new tile appears. Make {goal} before the board fills up.',
          { goal: String(goal) },
        )}
      </p>
      {spawns && (
        <p>
          {t('On this board each move adds {count} tiles: a 2, a 4, and so on.', { count: spawns })}
        </p>
      )}
      <p className="gh-for-keys">
        {t(
          'You can also drag on the board, or swipe with two fingers. In trackpad mode, a flick of one finger plays with no click.',
        )}
      </p>
      <KeyList
        keys={[
          [phrase('Slide'), '← ↑ ↓ →', 'W A S D'],
          [phrase('Read the board to a screen reader'), 'B'],
        ]}
        gamepad={[[phrase('Slide'), phrase('D-pad'), phrase('Left stick')]]}
      />
    </>
  );
}
