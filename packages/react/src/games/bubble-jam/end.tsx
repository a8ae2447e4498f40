import { levels, type machine } from '@games/bubble-jam';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import {
  BestNote,
  EndScreen,
  EventButton,
  formatNumber,
  Illustration,
  Stars,
  useBest,
  useEndDelay,
  useRanking,
  useTranslate,
  type RunningGame,
} from '../../kit/index.ts';
import { rowOf } from './art/marbles.ts';
import type { AimController } from './controls.ts';
import { starsWon } from './modes/modes.ts';
import { formatClock, resultTitle, secondsIn } from './text.ts';

export function End({
  session,
  controller,
}: RunningGame<typeof machine, AimController>): ReactElement | null {
  const t = useTranslate();
  const state = useSelector(session.actor, ({ context }) => context.state);
  const stars = useSelector(session.actor, ({ context }) => starsWon(context));
  const best = useBest(useRanking());
  if (!useEndDelay(controller)) return null;

  const { score, level, time, tally, status, mode, isFixed } = state;
  const hasNext = stars > 0 && level < levels.length;
  const par = stars > 0 ? levels[level - 1]?.par : undefined;
  const isCleared = status === 'won' && (mode !== 'timed' || isFixed);
  const result = (
    <>
      <strong>{formatNumber(t, score)}</strong>{' '}
      <span>
        {t('{count} popped in {time}', {
          count: tally.popped,
          time: formatClock(secondsIn(time)),
        })}
        {par && ` · ${t('par {par}', { par: formatClock(par) })}`}
      </span>{' '}
      <span>
        <BestNote score={score} />
      </span>
    </>
  );

  return (
    <EndScreen
      title={resultTitle(t, state)}
      emblem={
        stars > 0 ? (
          <Stars count={stars} />
        ) : (
          <Illustration className="gh-jam-row" drawing={rowOf(['R', 'Y', 'B'])} />
        )
      }
      result={result}
      isFestive={isCleared || (best === score && mode !== 'adventure')}
    >
      <EventButton event={{ type: 'restart' }} primary={!hasNext}>
        {t('Play again')}
      </EventButton>
      {hasNext && (
        <EventButton event={{ type: 'restart', config: { mode, level: level + 1 } }} primary>
          {t('Next level')}
        </EventButton>
      )}
    </EndScreen>
  );
}
