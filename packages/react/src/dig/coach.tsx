import type { Move, State } from '@games/dig';
import type { ReactElement } from 'react';
import type { BotSource } from '../shared/bot/adviser.ts';
import { Coach } from '../shared/bot/coach.tsx';
import type { ErrandProps } from '../shared/bot/errand.ts';
import { phrase } from '../shared/words/translate.ts';
import type { PartProps } from './session.ts';

const source: BotSource<State, Move> = {
  startWorker: () => new Worker(new URL('./bot.worker.js', import.meta.url), { type: 'module' }),
  loadBot: async () => (await import('@games/dig/bot')).bot,
};

const ADVICE = {
  left: phrase('The bot would step left.'),
  right: phrase('The bot would step right.'),
  dig: phrase('The bot would dig here.'),
};

export default function DigCoach(props: PartProps & ErrandProps): ReactElement {
  return (
    <Coach
      {...props}
      source={source}
      point={(t, move) => ({ text: t(ADVICE[move]), arrow: move === 'dig' ? 'down' : move })}
    />
  );
}
