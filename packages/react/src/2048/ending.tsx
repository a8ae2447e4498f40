import { rules } from '@games/2048';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { EndScreen } from '../shared/frame/end-screen.tsx';
import { EventButton } from '../shared/frame/event-button.tsx';
import { useWords } from '../shared/words/use-words.ts';
import type { Props2048 } from './session.ts';
import { Emblem } from './emblem.tsx';

export function Ending({ session: { actor } }: Props2048): ReactElement {
  const t = useWords();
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
