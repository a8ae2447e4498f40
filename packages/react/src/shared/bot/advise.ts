import type { GameSnapshot } from '@games/core/kit';
import type { Session } from '../game/session.ts';
import { watch } from '../game/watch.ts';
import type { GameClock } from '../motion/clock.ts';
import type { Adviser } from './adviser.ts';

/** In milliseconds: how long a hint in a clocked game stands before the bot looks again. */
const FRESH_FOR = 120;

/**
 * Gives the bot's move, once the board shows the position that it is for. In a clocked game it
 * does so again as time passes. It stops when the function that it gives is called.
 *
 * @param onStale Is called when a move, or another game, has made the hint worthless.
 */
export function advise<State, Move>(
  { rules, actor, clock }: Session<State, Move>,
  adviser: Adviser<State, Move>,
  show: (move: Move | undefined) => void,
  onStale: () => void,
): () => void {
  let timer: ReturnType<GameClock['setTimeout']> | undefined;
  let waiting: { move?: Move } | undefined;
  const isShown = (snapshot: GameSnapshot): boolean =>
    rules.tick !== undefined || snapshot.matches('idle');

  function reveal(): void {
    if (!waiting || !isShown(actor.getSnapshot())) return;
    const { move } = waiting;
    waiting = undefined;
    actor.send({ type: 'assist' });
    show(move);
    if (rules.tick) timer = clock.setTimeout(ask, FRESH_FOR);
  }

  function ask(): void {
    adviser.ask({ state: actor.getSnapshot().context.state }, (advice) => {
      waiting = advice;
      reveal();
    });
  }

  function stop(): void {
    stopWatching();
    adviser.cancel();
    if (timer) clock.clearTimeout(timer);
  }

  const stopWatching = watch(actor, (snapshot, before) => {
    const { state, cause } = snapshot.context;
    const hasChanged = state !== before.context.state && cause !== 'tick';
    if (hasChanged || snapshot.matches('game-over')) {
      stop();
      onStale();
    } else {
      reveal();
    }
  });
  ask();
  return stop;
}
