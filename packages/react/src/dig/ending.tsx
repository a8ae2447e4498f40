import { rules } from '@games/dig';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { BestNote } from '../shared/frame/best-note.tsx';
import { EndScreen } from '../shared/frame/end-screen.tsx';
import { EventButton } from '../shared/frame/event-button.tsx';
import { useLull } from '../shared/frame/use-lull.ts';
import { useBest, useRanking } from '../shared/frame/use-scores.ts';
import { useWords } from '../shared/words/use-words.ts';
import { Medal, medalFor, MEDALS } from './medal.tsx';
import type { Presses } from './presses.ts';
import type { PartProps } from './session.ts';
import type { Par } from './use-par.ts';
import { formatTime } from './words.ts';

interface EndingProps extends PartProps {
  par: Par;
  presses: Presses;
}

export function Ending({
  session,
  par: { time: par, text },
  presses,
}: EndingProps): ReactElement | null {
  const t = useWords();
  const { state, record } = useSelector(session.actor, ({ context }) => context);
  const ranking = useRanking();
  const best = useBest(ranking);
  const isCustom = ranking === undefined;
  if (!useLull(presses)) return null;

  const time = rules.score(state);
  const medal = par === undefined || time === 0 ? undefined : medalFor(time, par);
  const next = MEDALS[(medal ? MEDALS.indexOf(medal) : MEDALS.length) - 1];
  const result = (
    <>
      <strong>{formatTime(time)}</strong>{' '}
      <span>
        {text}
        <BestNote score={time} lead=" · " format={formatTime} />
      </span>{' '}
      {par !== undefined && next && (
        <span>{t(next.aim, { time: formatTime(par * next.within) })}</span>
      )}
    </>
  );

  return (
    <EndScreen
      title={medal ? t(medal.name) : t('Finished')}
      emblem={medal && <Medal kind={medal} />}
      result={result}
      isFestive={medal === MEDALS[0] || best === time}
    >
      <EventButton event={{ type: 'restart', seed: record.seed }} primary={isCustom}>
        {t('Race ghost')}
      </EventButton>
      {!isCustom && (
        <EventButton event={{ type: 'restart' }} primary>
          {t('New shaft')}
        </EventButton>
      )}
    </EndScreen>
  );
}
