// What stands beside the board in a round: the clock, and each player's board and score.
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { isPresent, standingsOf, TIMES, type Player, type Round } from 'rooms';
import { formatList, formatNumber } from '../format.ts';
import { t } from '../translate.ts';
import type { Visit } from './connection.ts';
import type { LoadedGame } from './games.ts';
import { SmallBoard } from './small-boards.tsx';
import { formatClock, formatResult } from './text.ts';
import { useLiveRound, useTimeLeft } from './use-room.ts';

/** The clock warns from this many seconds down. */
const LAST_SECONDS = 10;
/** In seconds: how often a screen reader hears the time and the player's place. */
const SPOKEN_EVERY = 30;
/** In milliseconds. Eight boards that changed and swapped places more often would slow the player's own. */
const REDRAWN_EVERY = 600;

interface StandingsProps {
  visit: Visit;
  round: Round;
  game: LoadedGame;
  /** The player whose board is large. */
  shown: string;
  /** A watcher's. */
  onShow?: (id: string) => void;
}

export function Standings({ visit, game, shown, onShow, ...props }: StandingsProps): ReactElement {
  const round = useLiveRound(visit, props.round, REDRAWN_EVERY);
  const members = useSelector(visit.room, ({ context }) => context.members);
  const isOver = useSelector(visit.room, ({ value }) => value !== 'race');
  const left = useTimeLeft(visit, round.endsAt);
  const standings = standingsOf(round);
  const own = standings.find(({ id }) => id === visit.you);
  const place = own && t('{place} of {count}', { place: own.place, count: standings.length });
  const finished = round.players.filter(({ id, isDone }) => isDone && id !== visit.you);
  const isSpoken = left > 0 && (left % SPOKEN_EVERY === 0 || left === LAST_SECONDS);

  function noteOf({ id, isDone }: Player): string | undefined {
    const member = members.find((each) => each.id === id);
    if (member?.role !== 'player') return t('Gave up');
    if (isDone) return t('Finished');
    return isPresent(member) ? undefined : t('Away');
  }

  return (
    <aside className="hub-race" aria-label={t('Standings')} data-count={standings.length}>
      <Clock seconds={isOver ? 0 : left} note={onShow ? t('Watching') : place} />
      <ol>
        {standings.map((player) => {
          const { id, name } = player;
          const play = round.plays[round.players.findIndex((each) => each.id === id)];
          const note = noteOf(player);
          const content = (
            <>
              {play && <SmallBoard {...game} deal={round.deal} play={play} />}
              <bdi translate="no">{name}</bdi>
              <b>{formatResult(round, player)}</b>
              <i>{formatNumber(player.place)}</i>
              {note && <small>{note}</small>}
            </>
          );
          return (
            <li key={id} data-own={(id === visit.you && !onShow) || undefined}>
              {onShow ? (
                <button type="button" aria-pressed={id === shown} onClick={onShow.bind(null, id)}>
                  {content}
                </button>
              ) : (
                <div>{content}</div>
              )}
            </li>
          );
        })}
      </ol>
      <p className="gh-unseen" aria-live="polite">
        {isSpoken && [t('{count} seconds left.', { count: left }), place].join(' ')}
      </p>
      <p className="gh-unseen" aria-live="polite">
        {finished.length > 0 &&
          t('Finished: {names}.', { names: formatList(finished.map(({ name }) => name)) })}
      </p>
    </aside>
  );
}

export function TurnClock({
  visit,
  ...props
}: Pick<StandingsProps, 'visit' | 'round'>): ReactElement {
  const { players, duel, endsAt } = useLiveRound(visit, props.round);
  const members = useSelector(visit.room, ({ context }) => context.members);
  // The clock stands still while the last chain is shown.
  const left = Math.min(useTimeLeft(visit, endsAt), TIMES.turn / 1000);
  const { id, name = '' } = players[duel?.turn ?? 0] ?? {};
  const isOver = duel?.winner !== undefined;
  const isOwn = id === visit.you;
  const isWatching = !players.some((player) => player.id === visit.you);
  const isAway = !members.some((member) => member.id === id && isPresent(member));
  const missed = players.find(({ misses }) => misses > 0);

  function note(): string | undefined {
    if (isOver) return undefined;
    if (missed?.id === visit.you)
      return t('The clock played for you. A third miss in a row loses.');
    if (missed) return t('The clock played for {name}.', { name: missed.name });
    if (isOwn && left <= LAST_SECONDS) return t('At 0:00 the clock plays for you.');
    return isAway ? t('{name} is away.', { name }) : undefined;
  }
  const turn = isOwn ? t('Your turn.') : t('{player}’s turn.', { player: name });

  return (
    <aside className="hub-race" aria-label={t('Turn clock')} data-turn={isOwn && !isOver}>
      {!isOver && <Clock seconds={left} note={isWatching ? t('Watching') : undefined} />}
      <p className="hub-turn" aria-live="polite">
        <strong>{isOver ? t('The game is over.') : turn}</strong> <span>{note()}</span>
      </p>
    </aside>
  );
}

function Clock({ seconds, note }: { seconds: number; note?: string }): ReactElement {
  return (
    <p className="hub-clock" data-urgent={seconds <= LAST_SECONDS || undefined}>
      <strong role="timer" aria-label={t('Time left')}>
        {formatClock(seconds)}
      </strong>
      {note && <span>{note}</span>}
    </p>
  );
}
