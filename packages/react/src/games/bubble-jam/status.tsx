import { termsOf, type State } from '@games/bubble-jam';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { useTranslate } from '../../kit/index.ts';
import { isInDanger } from './danger.ts';
import type { JamProps } from './session.ts';
import { formatClock, secondsIn } from './words.ts';

/** The timer warns from this many seconds down. */
const LAST_SECONDS = 10;

function useFigure<T>({ actor }: JamProps['session'], select: (state: State) => T): T {
  return useSelector(actor, ({ context }) => select(context.state));
}

/** What the mode is about: the lives, the time left, and the way to the target. */
export function Status({ session, name }: JamProps & { name: string }): ReactElement {
  return (
    <div className="gh-jam-status">
      <strong>{name}</strong>
      <Target session={session} />
      <Countdown session={session} />
      <Lives session={session} />
    </div>
  );
}

function Target({ session }: JamProps): ReactElement | null {
  const t = useTranslate();
  const target = useFigure(session, (state) => (state.isFixed ? Infinity : termsOf(state).target));
  const reached = useFigure(session, ({ isFeeding, score }) =>
    target === Infinity ? 0 : isFeeding ? Math.min(score, target) : target,
  );
  if (target === Infinity) return null;
  return (
    <div
      className="gh-jam-target"
      role="meter"
      aria-label={t('Target')}
      aria-valuemin={0}
      aria-valuemax={target}
      aria-valuenow={reached}
    >
      <i style={{ transform: `translateX(${(100 * reached) / target - 100}%)` }} />
      <span>{reached < target ? t('Target {score}', { score: target }) : t('Clear it')}</span>
    </div>
  );
}

function Countdown({ session }: JamProps): ReactElement | null {
  const t = useTranslate();
  const left = useFigure(session, ({ deadline, time }) => deadline && secondsIn(deadline - time));
  if (left === null) return null;
  return (
    <b
      className="gh-jam-countdown"
      role="timer"
      aria-label={t('Time left')}
      data-urgent={left <= LAST_SECONDS || undefined}
    >
      {formatClock(left)}
    </b>
  );
}

function Lives({ session }: JamProps): ReactElement | null {
  const t = useTranslate();
  const lives = useFigure(session, (state) => state.lives);
  const most = useFigure(session, (state) => termsOf(state).lives);
  const isUrgent = useFigure(session, isInDanger);
  if (lives === null || most === null) return null;
  return (
    <span
      className="gh-jam-lives"
      role="img"
      aria-label={t('{count} of {most} lives', { count: lives, most })}
      data-urgent={isUrgent || undefined}
    >
      {Array.from({ length: most }, (_, index) => (
        <svg key={index} viewBox="0 0 24 24" data-lost={index >= lives || undefined}>
          <path d="M12 21C-5 10 6-2 12 7c6-9 17 3 0 14z" />
        </svg>
      ))}
    </span>
  );
}
