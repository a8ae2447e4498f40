import { medalTimes, type machine } from '@games/dig';
import { useContext, type ReactElement } from 'react';
import { Card, MedalList, useSelector, useTranslate, type RunningGame } from '../../kit/index.ts';
import { Legend } from './legend.tsx';
import { ParContext } from './par.ts';
import { formatTime } from './text.ts';

/** The times that win medals in this shaft, and the kinds of tile that it has. */
export default function Aside({ session }: RunningGame<typeof machine, unknown>): ReactElement {
  const t = useTranslate();
  const { time: par } = useContext(ParContext);
  const first = useSelector(
    session.actor,
    ({ context }) => context.checkpoints[0] ?? context.state,
  );
  return (
    <>
      <Card title={t('Goal')}>
        <p>{t('Reach depth {depth}, fast', { depth: first.shaft.length })}</p>
        <MedalList
          medals={medalTimes(first, par ?? 0)
            .map(([kind, time]) => ({
              kind,
              score: par === undefined ? '–' : formatTime(t, time),
            }))
            .reverse()}
        />
      </Card>
      <Card title={t('Rules')}>
        <Legend state={first} only={first.shaft.join('')} />
      </Card>
    </>
  );
}
