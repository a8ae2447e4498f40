import type { GameActor, GameSnapshot } from '@games/core/kit';
import type { AnyTransitionDefinition } from 'xstate';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { combineCleanups } from '../../listeners.ts';
import { onMacrostep, transitionsOf, type Macrostep } from '../macrostep.ts';
import {
  addToGroup,
  belongsTo,
  entryOf,
  isIdleTick,
  startGroup,
  type EventGroup,
  type LogEntry,
} from './entry.ts';

export const MAX_ENTRIES = 300;
/** In milliseconds. Ticks that change no state update the store no more often. */
const THROTTLE = 100;
/** In a faster game every event is throttled, since rendering each would slow the game down. */
const MAX_UNTHROTTLED_SPEED = 4;

export interface LogState {
  snapshot: GameSnapshot;
  /** The transitions just taken. */
  taken: AnyTransitionDefinition[];
  /** The latest first. */
  entries: LogEntry[];
}

/** Keeps the latest events of a game's actor. */
export class EventLog {
  readonly store: StoreApi<LogState>;
  readonly #actor: GameActor;
  readonly #clock: { rate: number } | undefined;
  /** All but the latest entry, which `#group` holds while it may still grow. */
  #entries: LogEntry[] = [];
  #group: EventGroup | undefined;
  #taken: AnyTransitionDefinition[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #count = 0;

  constructor(actor: GameActor, clock?: { rate: number }) {
    this.#clock = clock;
    this.#actor = actor;
    this.store = createStore((): LogState => ({
      snapshot: actor.getSnapshot(),
      taken: [],
      entries: [],
    }));
  }

  /** Starts logging. Returns a function that stops it. */
  start(): () => void {
    this.flush();
    return combineCleanups(
      onMacrostep(this.#actor, (step) => {
        this.#add(step);
      }),
      () => {
        clearTimeout(this.#timer);
      },
    );
  }

  clear(): void {
    this.#entries = [];
    this.#group = undefined;
    this.flush();
  }

  /** Brings `store` up to date at once. */
  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const group = this.#group;
    this.store.setState({
      snapshot: this.#actor.getSnapshot(),
      // A tick is highlighted beside the transition before it, which it would otherwise hide at once.
      taken:
        group && isIdleTick(group.last)
          ? [...this.#taken, ...transitionsOf(group.last)]
          : this.#taken,
      entries: group ? [entryOf(group), ...this.#entries] : this.#entries,
    });
  }

  #add(step: Macrostep): void {
    const group = this.#group;
    if (group && belongsTo(group, step)) {
      this.#group = addToGroup(group, step);
    } else {
      if (group) this.#entries = [entryOf(group), ...this.#entries].slice(0, MAX_ENTRIES - 1);
      this.#group = startGroup(++this.#count, step);
    }

    const isIdle = isIdleTick(step);
    // `assist` comes straight after the move that was stepped, which is the one to look at.
    const transitions = isIdle || step.event.type === 'assist' ? [] : transitionsOf(step);
    if (transitions.length > 0) this.#taken = transitions;

    if (isIdle || (this.#clock?.rate ?? 1) > MAX_UNTHROTTLED_SPEED) {
      this.#timer ??= setTimeout(() => {
        this.flush();
      }, THROTTLE);
    } else {
      this.flush();
    }
  }
}
