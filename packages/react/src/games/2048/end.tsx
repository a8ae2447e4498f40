import { rules, type machine } from '@games/2048';
import type { ReactElement } from 'react';
import {
  EndScreen,
  EventButton,
  useSelector,
  useTranslate,
  type RunningGame,
} from '../../kit/index.ts';
import { TileIcon } from './tiles.tsx';

export function End({ session: { actor } }: RunningGame<typeof machine, unknown>): ReactElement {
  const t = useTranslate();
  const state = useSelector(actor, ({ context }) => context.state);
  const isWon = rules.status(state) === 'won' && state.left !== 0;
  return (
    <EndScreen
      // A win with no move left turns into a loss, which must mount as a new end screen.
      key={String(isWon)}
      title={isWon ? t('You win!') : state.left === 0 ? t('No moves left') : t('Game over')}
      emblem={<TileIcon value={Math.max(...state.cells)} />}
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
