import type { Move, State } from '@games/bubble-jam';
import type { ReactElement } from 'react';
import type { BotSource } from '../shared/bot/adviser.ts';
import { Coach } from '../shared/bot/coach.tsx';
import type { ErrandProps } from '../shared/bot/errand.ts';
import { advisedAimOf } from './board/advice.ts';
import { radiansOf } from './board/view.ts';
import type { Gunner } from './controls/gunner.ts';
import type { JamProps } from './session.ts';

const source: BotSource<State, Move> = {
  startWorker: () => new Worker(new URL('./bot.worker.js', import.meta.url), { type: 'module' }),
  loadBot: async () => (await import('@games/bubble-jam/bot')).bot,
};

type JamCoachProps = JamProps & ErrandProps & { gunner: Gunner };

export default function JamCoach({ gunner, ...props }: JamCoachProps): ReactElement {
  const advised = advisedAimOf(props.session);
  return (
    <Coach
      {...props}
      source={source}
      point={(t, move) => {
        const aim = typeof move === 'object' ? radiansOf(move.shoot) : undefined;
        // The cannon turns there once, and is the player's from then on.
        if (aim !== undefined && advised.getState().aim === undefined) gunner.point(aim);
        advised.setState({ aim });

        if (move === 'swap') return { text: t('The bot would swap first.') };
        return { text: t('The bot would fire along the long line.') };
      }}
      unpoint={() => {
        advised.setState({ aim: undefined });
      }}
    />
  );
}
