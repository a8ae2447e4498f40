import type { GameActor, GameSnapshot } from '@games/core/kit';
import { listen, together } from '../listeners.ts';
import type { GameClock } from '../motion/clock.ts';
import { watch } from './watch.ts';

/** In milliseconds. */
export const TICK = 1000 / 60;
/** At up to 4×. A page that has stalled for longer loses the rest, and does not rush through it. */
const MOST_TICKS_A_FRAME = 15;

/** Whether a clocked game has begun, with a move or with the tick that a start button sends. */
export const hasBegun = ({ context: { record } }: GameSnapshot): boolean =>
  record.moves.length > 0 || record.ticks > 0;

/** Whether time counts: from the beginning, until a pause or the end. */
export const isRunning = (snapshot: GameSnapshot): boolean =>
  hasBegun(snapshot) && (snapshot.matches('idle') || snapshot.matches('animating'));

/** Sends a clocked game its ticks as the clock says, at any frame rate. */
export class Ticker {
  readonly #actor: GameActor;
  readonly #clock: GameClock;
  /** The clock's time when the game last began to run, and the ticks since. */
  #run: { since: number; ticks: number } | undefined;

  constructor(actor: GameActor, clock: GameClock) {
    this.#actor = actor;
    this.#clock = clock;
  }

  /**
   * Sends the ticks that are due. A board calls it before it paints, to be sure of the latest.
   *
   * @returns How much of the next tick has passed, from 0 to 1.
   */
  catchUp(most = Math.ceil(MOST_TICKS_A_FRAME * Math.max(this.#clock.rate / 4, 1))): number {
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

  /**
   * Runs until the function that it gives is called. It pauses the game when the tab is hidden,
   * and when a game under way is opened.
   */
  attach(): () => void {
    const [actor, clock] = [this.#actor, this.#clock];
    let frame: number | undefined;
    let seen: object | undefined;
    let { rate } = clock;

    const onFrame = (): void => {
      this.catchUp();
      frame = this.#run && requestAnimationFrame(onFrame);
    };

    const follow = (snapshot: GameSnapshot): void => {
      const { cause, record } = snapshot.context;
      const isOpened = cause === 'load' && record !== seen;
      seen = record;
      if (!isRunning(snapshot)) {
        this.#run = undefined;
      } else if (isOpened || document.hidden) {
        actor.send({ type: 'pause' });
      } else {
        this.#run ??= { since: clock.now(), ticks: 0 };
        frame ??= requestAnimationFrame(onFrame);
      }
    };

    const stop = together(
      watch(actor, follow),
      clock.subscribe(() => {
        const hasStopped = rate > 0 && clock.rate === 0;
        rate = clock.rate;
        // A breakpoint stops the clock amid a frame's ticks. Those that are left must not come.
        if (hasStopped) this.#run &&= { since: clock.now(), ticks: 0 };
        else this.catchUp(Infinity);
      }),
      listen(document, {
        visibilitychange() {
          follow(actor.getSnapshot());
        },
      }),
      () => {
        this.#run = undefined;
        if (frame !== undefined) cancelAnimationFrame(frame);
      },
    );
    follow(actor.getSnapshot());
    return stop;
  }
}
