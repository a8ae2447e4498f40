import type { GameActor } from '@games/core/kit';
import { dayOfSeed, isDaily, loadDaily, MEDALS, type Daily } from 'dailies';
import { lazy, type ReactElement } from 'react';
import type { Address } from '../address.ts';
import { dayOf, isDay, startOf } from '../calendar.ts';
import { formatDate } from '../format.ts';
import { t } from '../translate.ts';
import { useNow } from '../ui/use-now.ts';
import { formatDaily, isPractice, nameOfMedal, plainSeedOf } from './challenge.ts';

const DailyEnd = lazy(() => import('./daily-end.tsx'));

/** @param text What follows `?daily=`. With none, it is today's. */
export async function openDaily(gameId: string, text: string, now = Date.now()): Promise<Address> {
  // Chats put escapes, unseen marks and closing punctuation in a link.
  const day = text.replace(/[\\\p{Cf}]|\W+$/gu, '') || dayOf(now);
  const problem = problemWith(day, now);
  if (problem) return { problem };
  const daily = await loadDaily(gameId, day);
  return daily ? play(daily, now) : { seed: plainSeedOf(day) };
}

/** Makes a link's game the daily, if it is that: a friend's score to beat in it, say. */
export async function withDaily(gameId: string, link: Address, now = Date.now()): Promise<Address> {
  const { seed = '', config, challenge, prepare, saveAs } = link;
  const day = dayOfSeed(seed);
  const daily = day === undefined ? undefined : await loadDaily(gameId, day);
  if (
    !daily ||
    !isDaily(daily, { seed, config, version: challenge?.version ?? daily.rules.version })
  )
    return link;
  const problem = problemWith(daily.day, now);
  return problem
    ? { problem }
    : {
        ...link,
        ...play(daily, now, prepare),
        ...(saveAs && { saveAs }),
        ...(challenge?.score !== undefined && { Banner: undefined }),
      };
}

function problemWith(day: string, now: number): string | undefined {
  const today = dayOf(now);
  if (!isDay(day))
    return t('The day in the address is not a date. Write it as ?daily={today}.', { today });
  if (day > today)
    return t('The challenge of {day} is not open yet. Here it is still {today}.', { day, today });
  return undefined;
}

function play(daily: Daily, now: number, prepare?: Address['prepare']): Address {
  return {
    seed: daily.seed,
    config: daily.config,
    // The day's own try stays as it ended.
    ...(isPractice(daily.day, now) && { saveAs: 'practice' }),
    daily,
    Banner: ({ actor }) => <TwistLine daily={daily} actor={actor} />,
    props: {
      // A getter follows a change of language.
      get modeName() {
        return t('Daily');
      },
      End: (parts) => <DailyEnd {...parts} daily={daily} />,
      onSeedChange: undefined,
      controls: { review: isPractice(daily.day, now) },
    },
    prepare(actor) {
      prepare?.(actor);
      if (isDaily(daily, actor.getSnapshot().context.record)) keepToDaily(actor, daily);
    },
  };
}

/** The line above the board. Another mode has another actor, and no such line. */
function TwistLine({ daily, actor }: { daily: Daily; actor: GameActor }): ReactElement | undefined {
  const { rules, day, twist, par, medals } = daily;
  const isPast = isPractice(day, useNow());
  if (!isDaily(daily, actor.getSnapshot().context.record)) return undefined;
  // Dig has its par under its title, and Emojinos beside the hand. A phone has room for one target.
  const hasOwnPar = ['dig', 'emojinos'].includes(rules.id);
  const [first, ...others] = [
    ...(hasOwnPar ? [] : [t('Par {par}', { par: formatDaily(rules, par) })]),
    ...MEDALS.map((medal) => `${nameOfMedal(medal)} ${formatDaily(rules, medals[medal])}`),
  ];
  const date = formatDate(startOf(day), { month: 'short', day: 'numeric' });
  return (
    <p className="hub-twist" data-practice={isPast || undefined}>
      <b>
        <span>{isPast ? t('Practice') : t('Daily')}</span>
        <time dateTime={day}>{` · ${date}`}</time>
      </b>{' '}
      <strong>{t(twist)}</strong> <span>{first}</span>
      <small>{others.join(' · ')}</small>
    </p>
  );
}

/** `New game` is another try. Another size, difficulty or level opens the player's own game of it. */
function keepToDaily(actor: GameActor, daily: Daily): void {
  actor.on('replaced', () => {
    const { record } = actor.getSnapshot().context;
    if (isDaily(daily, record)) return;
    if (isDaily(daily, { ...record, seed: daily.seed }))
      actor.send({ type: 'restart', seed: daily.seed });
    else location.assign(modeQuery(record.config as object));
  });
}

interface ModeFields {
  mode?: string;
  level?: number;
  difficulty?: string;
  size?: number;
}

function modeQuery({ mode, level, difficulty, size = 4 }: ModeFields): string {
  return `?mode=${mode ?? difficulty ?? `${size}x${size}`}${level ? `&level=${level}` : ''}`;
}
