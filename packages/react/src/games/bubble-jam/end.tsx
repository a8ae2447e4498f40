import { levels, termsOf, type machine } from '@games/bubble-jam';
import type { ReactElement } from 'react';
import {
  BestNote,
  Button,
  EndScreen,
  EventButton,
  formatNumber,
  Illustration,
  Stars,
  switchGame,
  useBest,
  useControls,
  useEndDelay,
  useIsWatched,
  useRanking,
  useSelector,
  useTranslate,
  type RunningGame,
} from '../../kit/index.ts';
import { rowOf } from './art/marbles.ts';
import type { AimController } from './controls.ts';
import { starsWon } from './modes/modes.ts';
import { formatClock, resultTitle, secondsIn } from './text.ts';

export default function End({
  session,
  controller,
}: RunningGame<typeof machine, AimController>): ReactElement | null {
  const t = useTranslate();
  const context = useSelector(session.actor, (snapshot) => snapshot.context);
  const { state, record } = context;
  const stars = useIsWatched() ? 0 : starsWon(context);
  const best = useBest(useRanking());
  const { nextLevel } = useControls();
  if (!useEndDelay(controller)) return null;

  const { score, level, time, tally, status, mode, isFixed, isRelaxed } = state;
  const hasNext = nextLevel && stars > 0 && level < levels.length;
  const par = stars > 0 ? termsOf(state).par : undefined;
  const isCleared = status === 'won' && (mode !== 'timed' || isFixed);
  const popped = t('{count} popped in {time}', {
    count: tally.popped,
    time: formatClock(secondsIn(time)),
  });
  const result = (
    <>
      <strong>{formatNumber(t, score)}</strong>
      {isRelaxed && <span className="gh-jam-tag">{t('Relaxed pace')}</span>}
      <span>{par ? `${popped} · ${t('par {par}', { par: formatClock(par) })}` : popped}</span>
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
      isFestive={isCleared || (best === score && !record.assisted && mode !== 'adventure')}
    >
      <EventButton event={{ type: 'restart' }} primary={!hasNext}>
        {t('Play again')}
      </EventButton>
      {hasNext && (
        <Button
          onClick={() => {
            switchGame(session.actor, { mode, level: level + 1, pace: record.config.pace });
          }}
          primary
        >
          {t('Next level')}
        </Button>
      )}
    </EndScreen>
  );
}
