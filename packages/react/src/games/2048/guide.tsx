import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { KeyList, phrase, useTranslate } from '../../kit/index.ts';
import { Emblem } from './emblem.tsx';
import type { Props2048 } from './session.ts';

export default function Guide({ session }: Props2048): ReactElement {
  const goal = useSelector(session.actor, ({ context }) => context.state.goal);
  const t = useTranslate();
  return (
    <>
      <div className="gh-2048-sum" role="img" aria-label={t('8 and 8 make 16')}>
        <Emblem value={8} />
        +
        <Emblem value={8} />
        =
        <Emblem value={16} />
      </div>
      <p>
        {t(
          'Each move slides every tile as far as it goes. Two alike join into one, and you score their sum. Then a new tile appears. Make {goal} before the board fills up.',
          { goal: String(goal) },
        )}
      </p>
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
