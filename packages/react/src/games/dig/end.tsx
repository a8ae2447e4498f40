import { medalTimes, rules, type machine } from '@games/dig';
import { useContext, type ReactElement } from 'react';
import {
  BestNote,
  EndScreen,
  EventButton,
  Medal,
  MEDAL_NAMES,
  phrase,
  useBest,
  useEndDelay,
  useRanking,
  useSaveMedal,
  useSelector,
  useTranslate,
  type RunningGame,
} from '../../kit/index.ts';
import type { InputController } from './controls.tsx';
import { ParContext } from './par.ts';
import { formatTime } from './text.ts';

const GOALS = {
  gold: phrase('Gold at {time}'),
  silver: phrase('Silver at {time}'),
  bronze: phrase('Bronze at {time}'),
};

export default function End({
  session,
  controller,
}: RunningGame<typeof machine, InputController>): ReactElement | null {
  const { time: par, text } = useContext(ParContext);
  const t = useTranslate();
  const { state, record } = useSelector(session.actor, ({ context }) => context);
  const ranking = useRanking();
  const best = useBest(ranking);
  const isCustom = ranking === undefined;
  const time = rules.score(state);
  const isLost = rules.status(state) === 'lost';
  const medals = par === undefined || isLost || record.assisted ? [] : medalTimes(state, par);
  const [medal] = medals.find(([, slowest]) => time > 0 && time <= slowest) ?? [];
  useSaveMedal(medal !== undefined);
  if (!useEndDelay(controller)) return null;

  if (isLost) {
    return (
      <EndScreen title={t('Time is up')} result={text}>
        <EventButton event={{ type: 'restart', seed: record.seed }} primary>
          {t('Retry')}
        </EventButton>
      </EndScreen>
    );
  }

  const next = medals.findLast(([, slowest]) => time > slowest);
  const result = (
    <>
      <strong>{formatTime(t, time)}</strong>
      <span>
        <span>{text}</span>
        <BestNote score={time} lead=" · " format={formatTime.bind(null, t)} />
      </span>
      {next && <span>{t(GOALS[next[0]], { time: formatTime(t, next[1]) })}</span>}
    </>
  );

  return (
    <EndScreen
      title={medal ? t(MEDAL_NAMES[medal]) : t('Finished')}
      emblem={medal && <Medal kind={medal} />}
      result={result}
      isFestive={medal === 'gold' || (best === time && !record.assisted)}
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
