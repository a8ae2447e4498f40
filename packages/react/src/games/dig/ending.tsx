import { rules } from '@games/dig';
import { useSelector } from '@xstate/react';
import { useContext, type ReactElement } from 'react';
import {
  BestNote,
  EndScreen,
  EventButton,
  useBest,
  useEndDelay,
  useRanking,
  useTranslate,
} from '../../kit/index.ts';
import { Medal, medalFor, MEDALS } from './medal.tsx';
import type { Presses } from './presses.ts';
import type { SessionProps } from './session.ts';
import { ParContext } from './use-par.ts';
import { formatTime } from './words.ts';

export function Ending(props: SessionProps & { controller: Presses }): ReactElement | null {
  const { session, controller: presses } = props;
  const { time: par, text } = useContext(ParContext);
  const t = useTranslate();
  const { state, record } = useSelector(session.actor, ({ context }) => context);
  const ranking = useRanking();
  const best = useBest(ranking);
  const isCustom = ranking === undefined;
  if (!useEndDelay(presses)) return null;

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
