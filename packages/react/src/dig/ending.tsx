import { rules } from '@games/dig';
import { useSelector } from '@xstate/react';
import { useEffect, useState, type ReactElement } from 'react';
import { EndScreen } from '../shared/frame/end-screen.tsx';
import { EventButton } from '../shared/frame/event-button.tsx';
import { useBest, useRanking } from '../shared/frame/use-scores.ts';
import { Medal, medalFor, MEDALS } from './medal.tsx';
import type { DigProps } from './session.ts';
import { formatTime } from './words.ts';

/** In milliseconds. A player who is still hammering Space must not press a button with it. */
const CHEER = 750;

export function Ending({
  session,
  par,
}: DigProps & { par: number | undefined }): ReactElement | null {
  const { actor, clock } = session;
  const { state, record, cause } = useSelector(actor, ({ context }) => context);
  const best = useBest(useRanking());
  const [isCheering, setCheering] = useState(cause === 'tick');

  useEffect(() => {
    const timer = clock.setTimeout(setCheering.bind(null, false), CHEER);
    return () => {
      clock.clearTimeout(timer);
    };
  }, [clock]);
  if (isCheering) return null;

  const time = rules.score(state);
  const medal = par === undefined ? undefined : medalFor(time, par);
  const next = MEDALS[(medal ? MEDALS.indexOf(medal) : MEDALS.length) - 1];
  const result = (
    <>
      <strong>{formatTime(time)}</strong>{' '}
      <span>
        {par === undefined ? 'Finding par…' : `Par ${formatTime(par)}`}
        {best !== undefined && ' · '}
        {best === time ? <em>Your best yet</em> : best !== undefined && `Best ${formatTime(best)}`}
      </span>{' '}
      {par !== undefined && next && (
        <span>
          {next.name} at {formatTime(par * next.within)}
        </span>
      )}
    </>
  );

  return (
    <EndScreen
      title={medal ? `${medal.name} medal` : 'Finished'}
      emblem={medal && <Medal kind={medal} />}
      result={result}
      isFestive={medal === MEDALS[0] || best === time}
    >
      <EventButton event={{ type: 'restart', seed: record.seed }}>Race ghost</EventButton>
      <EventButton event={{ type: 'restart' }} primary>
        New shaft
      </EventButton>
    </EndScreen>
  );
}
