import { rules } from '@games/2048';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { EndScreen, EventButton, useTranslate } from '../../kit/index.ts';
import { Emblem } from './emblem.tsx';
import type { Props2048 } from './session.ts';

export function Ending({ session: { actor } }: Props2048): ReactElement {
  const t = useTranslate();
  const state = useSelector(actor, ({ context }) => context.state);
  const isWon = rules.status(state) === 'won';
  return (
    <EndScreen
      // A win with no move left turns into a loss, which is a new screen.
      key={String(isWon)}
      title={isWon ? t('You win!') : t('Game over')}
      emblem={<Emblem value={Math.max(...state.cells)} />}
    >
      <EventButton event={{ type: 'restart' }} primary={!isWon}>
        {t('Play again')}
      </EventButton>
      {isWon && (
        <EventButton event={{ type: 'move', move: 'continue' }} primary>
          {t('Keep going')}
        </EventButton>
      )}
    </EndScreen>
  );
}
