import { rules, type machine } from '@games/dig';
import { useSelector } from '@xstate/react';
import { useContext, type ReactElement } from 'react';
import {
  BestNote,
  EndScreen,
  EventButton,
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
      title={medal ? t(medal.name) : t('Finished')}
      emblem={medal && <Medal kind={medal} />}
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
  {
    name: phrase('Gold medal'),
    goal: phrase('Gold at {time}'),
    within: 1.1,
    face: '#ffd23f',
    rim: '#d99a00',
  },
  {
    name: phrase('Silver medal'),
    goal: phrase('Silver at {time}'),
    within: 1.22,
    face: '#e3e8ef',
    rim: '#97a1b0',
  },
  {
    name: phrase('Bronze medal'),
    goal: phrase('Bronze at {time}'),
    within: 1.6,
    face: '#e6a268',
    rim: '#a9642f',
  },
] as const;

type MedalKind = (typeof MEDALS)[number];

/** Times compare as they are shown. */
const hundredths = (milliseconds: number): number => Math.floor(milliseconds / 10);

const medalFor = (time: number, par: number): MedalKind | undefined =>
  MEDALS.find(({ within }) => hundredths(time) <= hundredths(par * within));

function Medal({ kind }: { kind: MedalKind }): ReactElement {
  return (
    <svg className="gh-dig-medal" viewBox="0 0 80 96" aria-hidden="true">
      <path d="M14 0h20l14 36H28z" fill="#4a97e8" />
      <path d="M66 0H46L32 36h20z" fill="#ef5d52" />
      <circle cx={40} cy={61} r={32} fill={kind.rim} />
      <circle cx={40} cy={59} r={27} fill={kind.face} />
      <text x={40} y={72} fontSize={36} fontWeight={800} textAnchor="middle" fill={kind.rim}>
        {MEDALS.indexOf(kind) + 1}
      </text>
    </svg>
  );
}
