// Plays into a game the moves that others make: for a watcher, and for the opponent's turns of a duel.
import type { GameRecord } from '@games/core';
import type { GameActor } from '@games/core/kit';
import { recordOf } from 'rooms';
import type { RoomActor } from './connection.ts';

/** In ticks. Time arrives twice a second, so a watched game runs about a second behind. */
const BUFFER = { least: 45, most: 240 };
/** A game of turns that is more moves behind jumps to the present. */
const MAX_MOVES_BEHIND = 8;

/** Whether the moves of one record begin with all those of the other. */
export function agree(a: GameRecord, b: GameRecord): boolean {
  const count = Math.min(a.moves.length, b.moves.length);
  return JSON.stringify(a.moves.slice(0, count)) === JSON.stringify(b.moves.slice(0, count));
}

interface Followed {
  game: GameActor;
  isClocked: boolean;
  room: RoomActor;
  /** The round's number, and the player's id. */
  round: number;
  id: string;
}

/** Returns a function that stops following. */
export function follow({ game, isClocked, room, round: number, id }: Followed): () => void {
  let known = game.getSnapshot().context.record;
  /** The record that the latest move was sent to. The game may have other events to take first. */
  let sentTo: GameRecord | undefined;

  function playNext(): void {
    const snapshot = game.getSnapshot();
    const { record } = snapshot.context;
    const [tick = Infinity, move] = known.moves[record.moves.length] ?? [];
    const isDue = tick <= record.ticks && record !== sentTo;
    if (isDue && snapshot.can({ type: 'move', move })) {
      sentTo = record;
      game.send({ type: 'move', move });
    } else if (isClocked) {
      if (record.ticks >= known.ticks && snapshot.can({ type: 'pause' }))
        game.send({ type: 'pause' });
    } else if (isDue && (snapshot.matches('paused') || known.moves[record.moves.length + 1])) {
      // Emojinos takes no move during a chain.
      sentTo = record;
      game.send({ type: 'skip' } as never);
      game.send({ type: 'move', move });
    }
  }

  function update(): void {
    const { value, context } = room.getSnapshot();
    if (context.round?.number !== number) return;
    known = recordOf(context.round, id);
    sentTo = undefined;
    const { record } = game.getSnapshot().context;
    const isFarBehind = isClocked
      ? known.ticks - record.ticks > BUFFER.most
      : known.moves.length - record.moves.length > MAX_MOVES_BEHIND;
    if (isFarBehind || !agree(record, known)) game.send({ type: 'load', record: known });

    const { ticks } = game.getSnapshot().context.record;
    const isLast = value !== 'race' || context.round.players.some((p) => p.id === id && p.isDone);
    if (isClocked && known.ticks - ticks >= (isLast ? 1 : BUFFER.least)) {
      game.send({ type: 'resume' });
      // A game's clock runs from its first tick.
      if (ticks === 0) game.send({ type: 'tick' });
    }
    playNext();
  }

  const subscriptions = [game.subscribe(playNext), room.subscribe(update)];
  update();
  return () => {
    for (const subscription of subscriptions) subscription.unsubscribe();
  };
}
