import type { GameRecord } from '@games/core';
import type { GameActor } from '@games/core/kit';
import { Button, EndScreen, EventButton, Medal, MEDAL_NAMES, useEndDelay } from '@games/react/kit';
import { addMedal } from '@games/react/storage';
import { useSelector } from '@xstate/react';
import { MEDALS, outcomeOf, type Daily } from 'dailies';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { dayOf } from '../calendar.ts';
import { capitalize } from '../format.ts';
import { games, getGame, type GameEntry } from '../game-list.ts';
import { STORAGE_KEY } from '../keys.ts';
import { dailyAddress, formatDaily, isPractice } from './challenge.ts';
import ShareDay from './share-day.tsx';
import { streakAt, useSummary } from './summary.ts';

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

  const better = MEDALS[(medal ? MEDALS.indexOf(medal) : MEDALS.length) - 1];
  const marks = [
    `Par ${formatDaily(game, daily.par)}`,
    better &&
      !record.assisted &&
      `${capitalize(better)} at ${formatDaily(game, daily.medals[better])}`,
  ];
  const note = counts ? streak > 0 && `${streak}-day streak` : 'It changes no medal or streak';
  const title = medal ? MEDAL_NAMES[medal] : result === undefined ? 'Not solved' : 'No medal';
  const isSolved = result !== undefined;

  return (
    <EndScreen
      title={counts ? title : `Practice: ${title.toLowerCase()}`}
      emblem={medal && <Medal kind={medal} />}
      isFestive={medal !== undefined}
      result={
        <>
          {isSolved && <strong>{formatDaily(game, result)}</strong>}
          <span>{marks.filter(Boolean).join(' · ')}</span>
          {note && <span>{note}</span>}
        </>
      }
    >
      <EventButton event={{ type: 'restart', seed: daily.seed }} primary={!isSolved}>
        Try again
      </EventButton>
      {next ? (
        <Button
          className="hub-next-daily"
          primary={isSolved}
          onClick={() => {
            location.assign(`../${dailyAddress(next.id, today)}`);
          }}
        >
          {`${counts ? 'Next:' : 'Today’s'} ${next.name}`}
        </Button>
      ) : (
        <ShareDay day={today} />
      )}
    </EndScreen>
  );
}
