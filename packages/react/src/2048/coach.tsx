import type { Move, State } from '@games/2048';
import type { ReactElement } from 'react';
import type { BotSource } from '../shared/bot/adviser.ts';
import { Coach } from '../shared/bot/coach.tsx';
import type { ErrandProps } from '../shared/bot/errand.ts';
import { phrase } from '../shared/words/translate.ts';
import type { Props2048 } from './session.ts';

const source: BotSource<State, Move> = {
  startWorker: () => new Worker(new URL('./bot.worker.js', import.meta.url), { type: 'module' }),
  loadBot: async () => (await import('@games/2048/bot')).bot,
};

const ADVICE = {
  left: phrase('The bot would slide left.'),
  right: phrase('The bot would slide right.'),
  up: phrase('The bot would slide up.'),
  down: phrase('The bot would slide down.'),
};

export default function Coach2048(props: Props2048 & ErrandProps): ReactElement {
  return (
    <Coach
      {...props}
      source={source}
      point={(t, move) =>
        move === 'continue' ? { text: t('Keep going') } : { text: t(ADVICE[move]), arrow: move }
      }
    />
  );
}
