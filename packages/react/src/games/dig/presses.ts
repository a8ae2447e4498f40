import { rules, type Move } from '@games/dig';
import { combineCleanups, listen, listenTo } from '../../kit/index.ts';
import type { DigSession } from './session.ts';

/** In milliseconds. A tap lasts longer than a step does, and must not make two. */
const REPEAT_AFTER = 190;

/** The keys and buttons that are down. One that stays down repeats whenever the player is free. */
export class Presses {
  readonly #session: DigSession;
  /** By the key's code or the pointer's id, the latest last. */
  readonly #down = new Map<string | number, { move: Move; since: number }>();

  /** The time of the latest press, on the game's clock. */
  lastPressAt = -Infinity;

  constructor(session: DigSession) {
    this.#session = session;
  }

  press(source: string | number, move: Move): void {
    const { actor, clock } = this.#session;
    this.lastPressAt = clock.now();
    this.#down.delete(source);
    this.#down.set(source, { move, since: clock.now() });
    actor.send({ type: 'move', move });
  }

  release(source: string | number): void {
    this.#down.delete(source);
  }

  /** Repeats and releases, until the function that it gives is called. */
  attach(): () => void {
    const { actor, clock } = this.#session;
    return combineCleanups(
      listenTo(actor, {
        replaced: () => {
          this.#down.clear();
        },
        snapshot: (snapshot) => {
          const { state } = snapshot.context;
          if (snapshot.matches('animating')) return;
          // No press lasts into a pause, past the finish, or into the next race.
          if (!snapshot.matches('idle')) this.#down.clear();

          const held = [...this.#down.values()].findLast(
            ({ move, since }) => clock.now() - since >= REPEAT_AFTER && rules.play(state, move),
          );
          if (held) actor.send({ type: 'move', move: held.move });
        },
      }),
      listen(window, {
        keyup: ({ code, key }) => {
          this.release(code || key);
        },
        // The keys that go up in another window are never heard of.
        blur: () => {
          this.#down.clear();
        },
      }),
    );
  }
}
