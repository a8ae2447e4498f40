import type { GameActor, GameSnapshot } from '@games/core/kit';
import type { AnyTransitionDefinition } from 'xstate';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { combineCleanups } from '../../listeners.ts';
import { transitionsOf, watchMacrosteps, type Macrostep } from '../macrostep.ts';
import { entryOf, extend, isIdleTick, joins, openFold, type Entry, type Fold } from './entry.ts';

export const MOST_ENTRIES = 300;
/** In milliseconds. Ticks that change no state are reported no more often. */
const REPORT_EVERY = 100;

export interface News {
  snapshot: GameSnapshot;
  /** The transitions just taken. */
  taken: AnyTransitionDefinition[];
  /** The latest first. */
  entries: Entry[];
}

/** Keeps the log of one actor. */
export class Journal {
  readonly news: StoreApi<News>;
  readonly #actor: GameActor;
  #closed: Entry[] = [];
  #fold: Fold | undefined;
  #taken: AnyTransitionDefinition[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #count = 0;

  constructor(actor: GameActor) {
    this.#actor = actor;
    this.news = createStore((): News => ({
      snapshot: actor.getSnapshot(),
      taken: [],
      entries: [],
    }));
  }

  /** Listens until the function that it gives is called. */
  attach(): () => void {
    this.report();
    return combineCleanups(
      watchMacrosteps(this.#actor, (step) => {
        this.#hear(step);
      }),
      () => {
        clearTimeout(this.#timer);
      },
    );
  }

  clear(): void {
    this.#closed = [];
    this.#fold = undefined;
    this.report();
  }

  /** Brings `news` up to date at once. */
  report(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const fold = this.#fold;
    this.news.setState({
      snapshot: this.#actor.getSnapshot(),
      // A tick is lit beside the transition before it, which it would otherwise put out unseen.
      taken:
        fold && isIdleTick(fold.last) ? [...this.#taken, ...transitionsOf(fold.last)] : this.#taken,
      entries: fold ? [entryOf(fold), ...this.#closed] : this.#closed,
    });
  }

  #hear(step: Macrostep): void {
    const fold = this.#fold;
    if (fold && joins(fold, step)) {
      this.#fold = extend(fold, step);
    } else {
      if (fold) this.#closed = [entryOf(fold), ...this.#closed].slice(0, MOST_ENTRIES - 1);
      this.#fold = openFold(++this.#count, step);
    }

    if (isIdleTick(step)) {
      this.#timer ??= setTimeout(() => {
        this.report();
      }, REPORT_EVERY);
      return;
    }
    // `assist` comes straight after the move that was stepped, which is the one to look at.
    const transitions = transitionsOf(step);
    if (transitions.length > 0 && step.event.type !== 'assist') this.#taken = transitions;
    this.report();
  }
}
