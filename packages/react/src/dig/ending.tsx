import { rules } from '@games/dig';
import { useSelector } from '@xstate/react';
import { useEffect, useState, type ReactElement } from 'react';
import { EndScreen } from '../shared/frame/end-screen.tsx';
import { EventButton } from '../shared/frame/event-button.tsx';
import { useBest, useRanking } from '../shared/frame/use-scores.ts';
import { Medal, medalFor, MEDALS } from './medal.tsx';
import type { Presses } from './presses.ts';
import type { DigProps } from './session.ts';
import { formatTime } from './words.ts';

// In milliseconds. The screen waits for the cheer, and then until the keys are quiet, so that a
// player who is still hammering Space presses no button with it.
const CHEER = 750;
const QUIET = 500;

interface EndingProps extends DigProps {
  par: number | undefined;
  presses: Presses;
}

export function Ending({ session, par, presses }: EndingProps): ReactElement | null {
  const { actor, clock } = session;
  const { state, record, cause } = useSelector(actor, ({ context }) => context);
  const ranking = useRanking();
  const best = useBest(ranking);
  const isCustom = ranking === undefined;
  const [isCheering, setCheering] = useState(cause === 'tick');

  useEffect(() => {
    let timer = clock.setTimeout(function look() {
      const left = presses.latest + QUIET - clock.now();
      if (left > 0) timer = clock.setTimeout(look, left);
      else setCheering(false);
    }, CHEER);
    return () => {
      clock.clearTimeout(timer);
    };
  }, [clock, presses]);
  if (isCheering) return null;

  const time = rules.score(state);
  const medal = par === undefined || time === 0 ? undefined : medalFor(time, par);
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
      <EventButton event={{ type: 'restart', seed: record.seed }} primary={isCustom}>
        Race ghost
      </EventButton>
      {!isCustom && (
        <EventButton event={{ type: 'restart' }} primary>
          New shaft
        </EventButton>
      )}
    </EndScreen>
  );
}
