import type { GameRecord } from '@games/core';
import type { GameActor } from '@games/core/kit';
import { Button, EndScreen, EventButton, Medal, MEDAL_NAMES, useEndDelay } from '@games/react/kit';
import { addMedal } from '@games/react/storage';
import { useSelector } from '@xstate/react';
import { MEDALS, outcomeOf, type Daily } from 'dailies';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { dayOf } from '../calendar.ts';
import { games, getGame, type GameEntry } from '../game-list.ts';
import { STORAGE_KEY } from '../keys.ts';
import { t } from '../translate.ts';
import { dailyAddress, formatDaily, formatFailure, isPractice, nameOfMedal } from './challenge.ts';
import ShareDay from './share-day.tsx';
import { describeStreak, nameOfMark, streakAt, useSummary } from './summary.ts';

interface DailyEndProps {
  daily: Daily;
  session: { actor: GameActor };
  controller: unknown;
  /** The game's own end screen, which the player's other modes keep. */
  children: ReactNode;
}

/** The end screen of a daily challenge. */
export default function DailyEnd({
  daily,
  session,
  controller,
  children,
}: DailyEndProps): ReactNode {
  const { record, state } = useSelector(session.actor, ({ context }) => context);
  if (record.seed !== daily.seed) return children;
  const result = <Result {...{ daily, record, state }} />;
  return daily.rules.tick ? <Delayed controls={controller as Controls}>{result}</Delayed> : result;
}

type Controls = Parameters<typeof useEndDelay>[0];

function Delayed({ controls, children }: { controls: Controls; children: ReactNode }): ReactNode {
  return useEndDelay(controls) && children;
}

interface ResultProps {
  daily: Daily;
  record: GameRecord;
  state: unknown;
}

function Result({ daily, record, state }: ResultProps): ReactElement {
  const game = getGame(record.game);
  const [now] = useState(Date.now);
  const counts = !isPractice(daily.day, now);
  const { result, medal } = outcomeOf(daily, state, record);
  useEffect(() => {
    if (medal && counts) addMedal(STORAGE_KEY, record);
  }, [medal, counts, record]);

  const summary = useSummary();
  const streak = streakAt(summary, now);
  const today = dayOf(now);
  // This result reaches the summary a moment later.
  const isPlayed = ({ id }: GameEntry): boolean =>
    (id === game.id && daily.day === today) || summary.results[today]?.[id] !== undefined;
  const after = games.indexOf(game) + 1;
  const next = [...games.slice(after), ...games.slice(0, after)].find((each) => !isPlayed(each));
  const onward = next
    ? {
        address: dailyAddress(next.id, today),
        label: counts
          ? t('Next: {game}', { game: next.name })
          : t('Today’s {game}', { game: next.name }),
      }
    : !counts && { address: `calendar/?day=${daily.day}`, label: t('Calendar') };

  const better = MEDALS[(medal ? MEDALS.indexOf(medal) : MEDALS.length) - 1];
  const marks = [
    t('Par {par}', { par: formatDaily(game, daily.par) }),
    better &&
      !record.assisted &&
      t('{medal} at {score}', {
        medal: nameOfMedal(better),
        score: formatDaily(game, daily.medals[better]),
      }),
  ];
  const note = counts ? streak > 0 && describeStreak(streak) : t('It changes no medal or streak');
  const isSolved = result !== undefined;
  const title = medal ? t(MEDAL_NAMES[medal]) : isSolved ? t('No medal') : formatFailure(game);
  const outcome = medal ? nameOfMark(medal) : isSolved ? t('no medal') : t('not solved');

  return (
    <EndScreen
      title={counts ? title : t('Practice: {outcome}', { outcome })}
      emblem={medal && <Medal kind={medal} />}
      isFestive={medal !== undefined}
      botNote={t('The bot played, so this wins no medal')}
      result={
        <>
          {isSolved && <strong>{formatDaily(game, result)}</strong>}
          <span>{marks.filter(Boolean).join(' · ')}</span>
          {note && <span>{note}</span>}
        </>
      }
    >
      <EventButton event={{ type: 'restart', seed: daily.seed }} primary={!isSolved}>
        {t('Try again')}
      </EventButton>
      {onward ? (
        <Button
          className="hub-next-daily"
          primary={isSolved}
          onClick={() => {
            location.assign(`../${onward.address}`);
          }}
        >
          {onward.label}
        </Button>
      ) : (
        <ShareDay day={today} />
      )}
    </EndScreen>
  );
}
