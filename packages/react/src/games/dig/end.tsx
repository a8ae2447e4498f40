import { rules, type machine } from '@games/dig';
import { useSelector } from '@xstate/react';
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
  useTranslate,
  type RunningGame,
} from '../../kit/index.ts';
import type { InputController } from './controls.tsx';
import { ParContext } from './par.ts';
import { formatTime } from './text.ts';

export function End({
  session,
  controller,
}: RunningGame<typeof machine, InputController>): ReactElement | null {
  const { time: par, text } = useContext(ParContext);
  const t = useTranslate();
  const { state, record } = useSelector(session.actor, ({ context }) => context);
  const ranking = useRanking();
  const best = useBest(ranking);
  const isCustom = ranking === undefined;
  if (!useEndDelay(controller)) return null;

  const time = rules.score(state);
  const hasMedals = par !== undefined && !record.assisted;
  const medal = hasMedals && time > 0 ? medalFor(time, par) : undefined;
  const next = MEDALS[(medal ? MEDALS.indexOf(medal) : MEDALS.length) - 1];
  const result = (
    <>
      <strong>{formatTime(time)}</strong>
      <span>
        <span>{text}</span>
        <BestNote score={time} lead=" · " format={formatTime} />
      </span>
      {hasMedals && next && <span>{t(next.goal, { time: formatTime(par * next.within) })}</span>}
    </>
  );

  return (
    <EndScreen
      title={medal ? t(MEDAL_NAMES[medal.kind]) : t('Finished')}
      emblem={medal && <Medal kind={medal.kind} />}
      result={result}
      isFestive={medal === MEDALS[0] || (best === time && !record.assisted)}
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

/** Each medal is for a time of at most this many times par. */
const MEDALS = [
  { kind: 'gold', goal: phrase('Gold at {time}'), within: 1.1 },
  { kind: 'silver', goal: phrase('Silver at {time}'), within: 1.22 },
  { kind: 'bronze', goal: phrase('Bronze at {time}'), within: 1.6 },
] as const;

/** Times compare as they are shown. */
const hundredths = (milliseconds: number): number => Math.floor(milliseconds / 10);

const medalFor = (time: number, par: number): (typeof MEDALS)[number] | undefined =>
  MEDALS.find(({ within }) => hundredths(time) <= hundredths(par * within));
