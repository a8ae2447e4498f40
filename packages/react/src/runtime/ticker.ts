import type { GameActor } from '@games/core/kit';
import type { GameClock } from '../motion/clock.ts';

/** In milliseconds. */
export const TICK = 1000 / 60;
/** At up to 4×. A page that has stalled for longer loses the rest, and does not rush through it. */
const MAX_TICKS_PER_FRAME = 15;

/** Sends a clocked game its ticks as the clock says, at any frame rate. */
export class Ticker {
  readonly #actor: GameActor;
  readonly #clock: GameClock;
  /** The clock's time at the start, and the ticks since. */
  #run: { since: number; ticks: number } | undefined;

  constructor(actor: GameActor, clock: GameClock) {
    this.#actor = actor;
    this.#clock = clock;
  }

  /** Sends the ticks that are due. Returns how much of the next has passed, from 0 to 1. */
  catchUp(most = Math.ceil(MAX_TICKS_PER_FRAME * Math.max(this.#clock.rate / 4, 1))): number {
    const run = this.#run;
    if (!run) return 0;
    const passed = (this.#clock.now() - run.since) / TICK + 1e-6;
    const due = Math.floor(passed);
    run.ticks = Math.max(run.ticks, due - most);
    while (this.#run === run && run.ticks < due) {
      run.ticks++;
      this.#actor.send({ type: 'tick' });
    }
    return this.#run === run ? passed - due : 0;
  }

  /** Starts ticking. Returns a function that stops it. */
  start(): () => void {
    const clock = this.#clock;
    const { view } = clock;
    const restart = (): void => {
      this.#run = { since: clock.now(), ticks: 0 };
    };
    const onFrame = (): void => {
      frame = view.requestAnimationFrame(onFrame);
      this.catchUp();
    };
    let frame = view.requestAnimationFrame(onFrame);
    let { rate } = clock;
    restart();

    const unsubscribe = clock.subscribe(() => {
      const wasRunning = rate > 0;
      ({ rate } = clock);
      if (rate > 0) return;
      // A breakpoint stops the clock amid a frame's ticks, and those that are left must not come.
      // A clock that was stopped already has been stepped.
      if (wasRunning) restart();
      else this.catchUp(Infinity);
    });
    return () => {
      unsubscribe();
      view.cancelAnimationFrame(frame);
      this.#run = undefined;
    };
  }
}
