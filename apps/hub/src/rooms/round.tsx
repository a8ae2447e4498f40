// A race or a duel: the player's own game or the one that they watch, and the others beside it.
import type { GameActor } from '@games/core/kit';
import type { GameProps, Labels } from '@games/react';
import { useSelector } from '@xstate/react';
import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { recordOf, standingsOf, type Round } from 'rooms';
import { createActor, type Actor } from 'xstate';
import { useGameSettings } from '../settings/settings.ts';
import { t } from '../translate.ts';
import type { Visit } from './connection.ts';
import { follow } from './follow.ts';
import type { LoadedGame } from './games.ts';
import { sendingMachine } from './sending.ts';
import { Standings, TurnClock } from './standings.tsx';
import { formatResult } from './text.ts';
import { useLiveRound, useTimeLeft } from './use-room.ts';

/** In milliseconds: how long the last position stays before the results. */
const END_TIME = 1800;
const NO_HELP = { undo: false, hint: false, watch: false, newGame: false, modes: false };

const RACE_LABELS: Labels = { 'Reach {goal}': () => t('Score all you can') };

/** What is at work in a round, for the inspector and the page's notice. */
export interface RoundActors {
  game?: GameActor;
  sending?: Actor<typeof sendingMachine>;
}

interface RoundProps extends Pick<GameProps, 'inMenu' | 'pageSwipes'> {
  visit: Visit;
  /** As it was at any moment. The parts that need it as it is follow the room themselves. */
  round: Round;
  game: LoadedGame;
  actors: RoundActors;
  onActors: (actors: RoundActors) => void;
  /** The round is over, and its end has been shown. */
  onShown: (round: number) => void;
}

export function RoundView(props: RoundProps): ReactElement {
  const { visit, round, game, actors, onShown } = props;
  const { you, room } = visit;
  const isSeated = useSelector(room, ({ context }) =>
    context.members.some(({ id, role }) => id === you && role === 'player'),
  );
  const [chosen, choose] = useState<string>();
  const isPlaying = isSeated && chosen === undefined && round.players.some(({ id }) => id === you);
  const other = round.players.find(({ id }) => id !== you)?.id ?? you;
  const shown = isPlaying ? you : (chosen ?? other);

  const isOver = useSelector(room, ({ value }) => value !== 'race' && value !== 'duel');
  const hasChain = useSelector(actors.game, (now) => !!round.duel && now?.matches('animating'));
  useEffect(() => {
    if (!isOver || hasChain) return undefined;
    const timer = setTimeout(onShown, END_TIME, round.number);
    return () => {
      clearTimeout(timer);
    };
  }, [isOver, hasChain, onShown, round.number]);

  const hasTime = useTimeLeft(visit, round.endsAt, round.endsAt - round.startedAt) > 0;
  const isStopped = !round.duel && (isOver || !hasTime);

  return (
    <div className="hub-round" data-duel={round.duel && ''}>
      {round.duel ? (
        <TurnClock visit={visit} round={round} />
      ) : (
        <Standings {...{ visit, round, game, shown }} onShow={isPlaying ? undefined : choose} />
      )}
      <div className="hub-round-board">
        <Board key={`${shown} ${isPlaying}`} {...props} id={shown} {...{ isPlaying, isStopped }} />
        {!round.duel && (isPlaying || isStopped) && (
          <Finish {...{ visit, round, isStopped }} onWatch={choose} />
        )}
      </div>
    </div>
  );
}

/** A duel's board calls its players by their names. */
export function duelLabels({ players }: Round, you?: string): Labels {
  const nameOf = (number: unknown): string => players[Number(number) - 1]?.name ?? '';
  const own = players.find(({ id }) => id === you)?.name;
  return {
    'Player {number}': ({ number }) => nameOf(number),
    'Player {number} wins!': ({ number }) => t('{name} wins!', { name: nameOf(number) }),
    '{player}’s turn.': (values) =>
      values.player === own ? t('Your turn.') : t('{player}’s turn.', values),
  };
}

interface BoardProps extends RoundProps {
  /** The player whose game it is. */
  id: string;
  isPlaying: boolean;
  isStopped: boolean;
}

/** It has no `storageKey`, so it leaves the player's saves and bests alone. */
function Board(props: BoardProps): ReactElement {
  const { visit, game, id, isPlaying, isStopped, inMenu, pageSwipes, onActors } = props;
  const { room, connection } = visit;
  const { Game, rules } = game;
  const [round] = useState(() => room.getSnapshot().context.round ?? props.round);
  const [actor, setActor] = useState<GameActor>();

  useEffect(() => {
    if (!actor) return undefined;
    const { number, duel, players } = round;
    const isClocked = rules.tick !== undefined;
    if (isPlaying && duel) {
      actor.send({ type: 'seat', seat: players.findIndex((each) => each.id === id) } as never);
    }
    const input = { connection, game: actor, round: number };
    const sending = isPlaying ? createActor(sendingMachine, { id: 'sending', input }) : undefined;
    sending?.start();
    const stop =
      isPlaying && !duel
        ? startClock(actor, isClocked)
        : follow({ game: actor, isClocked, room, round: number, id });
    onActors({ game: actor, sending });
    return () => {
      stop();
      sending?.stop();
      onActors({});
    };
  }, [actor, connection, room, round, rules, id, isPlaying, onActors]);

  const fixed = useMemo(() => {
    const getMoves = (index: number) => room.getSnapshot().context.round?.plays[index]?.moves ?? [];
    const rivals = round.players.flatMap(({ id: each, name }, index) =>
      each === id ? [] : { name, getMoves: getMoves.bind(null, index) },
    );
    // A game of 2048 that is won can be played on, by its own end screen.
    const End: GameProps['End'] = ({ session, children }) =>
      rules.moves(session.actor.getSnapshot().context.state).length > 0 && children;
    return {
      record: recordOf(round, id),
      End,
      ...(round.contest === 'dig' && { rivals }),
      labels: round.duel ? duelLabels(round, isPlaying ? id : undefined) : RACE_LABELS,
    };
  }, [room, round, rules, id, isPlaying]);

  return (
    <Game
      {...useGameSettings()}
      {...fixed}
      {...{ inMenu, pageSwipes }}
      // Until it knows its seat, a duel shows the first player's hand.
      className={actor ? undefined : 'hub-opening'}
      controls={NO_HELP}
      live={isPlaying}
      readOnly={!isPlaying}
      paused={isPlaying && isStopped}
      autoFocus={isPlaying}
      pageKeys
      onActor={setActor}
    />
  );
}

/** A clocked game waits for its first tick, also after going back to it. Returns a function that stops. */
function startClock(game: GameActor, isClocked: boolean): () => void {
  function start(): void {
    if (isClocked && game.getSnapshot().context.record.ticks === 0) game.send({ type: 'tick' });
  }
  const subscription = game.on('replaced', start);
  start();
  return () => {
    subscription.unsubscribe();
  };
}

interface FinishProps extends Pick<BoardProps, 'visit' | 'round' | 'isStopped'> {
  onWatch: (id: string) => void;
}

/** Lies over the board once the server has the player's result, or the race is over. */
function Finish({ visit, isStopped, onWatch, ...props }: FinishProps): ReactNode {
  const round = useLiveRound(visit, props.round);
  const standings = standingsOf(round);
  const own = standings.find(({ id }) => id === visit.you);
  const racing = standings.find(({ isDone }) => !isDone);
  const isTimeUp = isStopped && !own?.isDone && visit.time() >= round.endsAt;
  return (
    <div className="hub-finish" aria-live="polite">
      {(isStopped || own?.isDone) && (
        <div className="hub-panel">
          <h2>{isTimeUp ? t('Time is up') : t('Finished')}</h2>
          {own && <strong>{formatResult(round, own)}</strong>}
          {racing && !isStopped && (
            <button type="button" className="gh-button" onClick={onWatch.bind(null, racing.id)}>
              {t('Watch the others')}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
