import { levels, starsOf } from '@games/bubble-jam';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { Illustration } from '../shared/canvas/illustration.tsx';
import { EndScreen } from '../shared/frame/end-screen.tsx';
import { EventButton } from '../shared/frame/event-button.tsx';
import { formatNumber } from '../shared/frame/numbers.ts';
import { Stars } from '../shared/frame/stars.tsx';
import { useLull } from '../shared/frame/use-lull.ts';
import { useBest, useRanking } from '../shared/frame/use-scores.ts';
import { rowOf } from './art/marbles.ts';
import type { Gunner } from './controls/gunner.ts';
import type { JamProps } from './session.ts';
import { formatClock, verdictOf } from './words.ts';

const SECOND = 60;

export function Ending({ session, gunner }: JamProps & { gunner: Gunner }): ReactElement | null {
  const state = useSelector(session.actor, ({ context }) => context.state);
  const best = useBest(useRanking());
  if (!useLull(gunner)) return null;

  const { score, level, time, tally, status, mode, isFixed } = state;
  const stars = starsOf(state);
  const hasNext = stars > 0 && level < levels.length;
  const par = stars > 0 ? levels[level - 1]?.par : undefined;
  const isCleared = status === 'won' && (mode !== 'timed' || isFixed);
  const result = (
    <>
      <strong>{formatNumber(score)}</strong>{' '}
      <span>
        {formatNumber(tally.popped)} popped in {formatClock(Math.ceil(time / SECOND))}
        {par && ` · par ${formatClock(par)}`}
      </span>{' '}
      {best === score ? <em>Your best yet</em> : best && <span>Best {formatNumber(best)}</span>}
    </>
  );

  return (
    <EndScreen
      title={verdictOf(state)}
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
        Play again
      </EventButton>
      {hasNext && (
        <EventButton event={{ type: 'restart', config: { mode, level: level + 1 } }} primary>
          Next level
        </EventButton>
      )}
    </EndScreen>
  );
}
