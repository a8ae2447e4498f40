import type { GameActor, GameSnapshot } from '@games/core/kit';
import { listen, together } from '../listeners.ts';
import type { GameClock } from '../motion/clock.ts';
import { watch } from './watch.ts';

/** In milliseconds. */
export const TICK = 1000 / 60;
/** A page that has stalled for longer loses the rest, and does not rush through it. */
const MOST_TICKS_A_FRAME = 15;

/** Whether time counts: from the first move, until a pause or the end. */
export const isRunning = (snapshot: GameSnapshot): boolean =>
  snapshot.context.record.moves.length > 0 &&
  (snapshot.matches('idle') || snapshot.matches('animating'));

/**
 * Sends a clocked game its ticks as the clock says, at any frame rate. It pauses the game when the
 * tab is hidden, and when a game under way is opened.
 */
export function driveTicks(actor: GameActor, clock: GameClock): () => void {
  /** The clock's time when the game last began to run, and the ticks since. */
  let run: { since: number; ticks: number } | undefined;
  let frame: number | undefined;
  let seen: object | undefined;

  function catchUp(most = Infinity): void {
    if (!run) return;
    const own = run;
    const due = Math.floor((clock.now() - own.since) / TICK + 1e-6);
    own.ticks = Math.max(own.ticks, due - most);
    while (run === own && own.ticks < due) {
      own.ticks++;
      actor.send({ type: 'tick' });
    }
  }

  function onFrame(): void {
    catchUp(MOST_TICKS_A_FRAME);
    frame = run && requestAnimationFrame(onFrame);
  }

  function follow(snapshot: GameSnapshot): void {
    const { cause, record } = snapshot.context;
    const isOpened = cause === 'load' && record !== seen;
    seen = record;
    if (!isRunning(snapshot)) {
      run = undefined;
    } else if (isOpened || document.hidden) {
      actor.send({ type: 'pause' });
    } else {
      run ??= { since: clock.now(), ticks: 0 };
      frame ??= requestAnimationFrame(onFrame);
    }
  }

  const stop = together(
    watch(actor, follow),
    clock.subscribe(() => {
      catchUp();
    }),
    listen(document, {
      visibilitychange() {
        follow(actor.getSnapshot());
      },
    }),
    () => {
      run = undefined;
      if (frame !== undefined) cancelAnimationFrame(frame);
    },
  );
  follow(actor.getSnapshot());
  return stop;
}
