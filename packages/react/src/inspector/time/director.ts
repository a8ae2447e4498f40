import { presentOf, type ShelvedGame } from '@games/core/kit';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { combineCleanups } from '../../listeners.ts';
import type { Subject } from '../../runtime/attached-game.ts';
import { assist } from '../../runtime/game-events.ts';
import { hasBegun, isRunning } from '../../runtime/game-events.ts';
import { hasEntered, watchMacrosteps, type Macrostep } from '../macrostep.ts';
import { sessionOf } from '../../runtime/session.ts';
import { Stepper, type Unit } from './stepper.ts';

export interface Time {
  isFrozen: boolean;
  speed: number;
  /** The paths of the states that freeze the clock when they are entered. */
  breakpoints: string[];
  /** The breakpoint that froze it. */
  stoppedAt: string | undefined;
}

/** It outlives a director, so that a change of mode keeps the breakpoints. */
export const createTime = (): StoreApi<Time> =>
  createStore((): Time => ({ isFrozen: false, speed: 1, breakpoints: [], stoppedAt: undefined }));

const MOST_LEFT = 20;

/** Decides how a game's time passes while it is inspected. */
export class Director {
  readonly time: StoreApi<Time>;
  /** The games that were left by playing on from their past, the latest last. */
  readonly left = createStore((): ShelvedGame[] => []);
  readonly #subject: Subject;
  #isStepping = false;
  #wasPaused = false;

  constructor(subject: Subject, time: StoreApi<Time>) {
    this.time = time;
    this.#subject = subject;
  }

  /** Directs until the function that it gives is called, which hands the game back in the present. */
  attach(): () => void {
    const { actor, rules } = this.#subject;
    this.#apply();
    return combineCleanups(
      watchMacrosteps(actor, (step) => {
        this.#hear(step);
      }),
      this.time.subscribe(() => {
        this.#apply();
      }),
      () => {
        this.#toPresent();
        // The player's hands are not on the controls.
        const wasHeld = this.time.getState().isFrozen && isRunning(actor.getSnapshot());
        if (rules.tick && wasHeld) actor.send({ type: 'pause' });
        this.#setSpeed(1);
      },
    );
  }

  setFrozen(isFrozen: boolean): void {
    this.time.setState({ isFrozen, stoppedAt: undefined });
  }

  setSpeed(speed: number): void {
    this.time.setState({ speed });
  }

  toggleBreakpoint(path: string): void {
    this.time.setState(({ breakpoints }) => ({
      breakpoints: breakpoints.includes(path)
        ? breakpoints.filter((each) => each !== path)
        : [...breakpoints, path],
    }));
  }

  async step(unit: Unit): Promise<void> {
    const { clock } = this.#subject;
    if (!clock || this.#isStepping) return;
    this.setFrozen(true);
    this.#isStepping = true;
    try {
      const isHalted = (): boolean => this.time.getState().stoppedAt !== undefined;
      await new Stepper(this.#subject, clock).step(unit, isHalted);
    } finally {
      this.#isStepping = false;
    }
  }

  seek(moves: number): void {
    const { actor, clock, rules } = this.#subject;
    const { context } = actor.getSnapshot();
    // A clocked game must not run on the moment that the scrubber is back at its end.
    const isPlaying = rules.status(presentOf(context).state) === 'playing';
    this.time.setState(({ isFrozen }) => ({
      isFrozen: isFrozen || (isPlaying && rules.tick !== undefined && clock !== undefined),
      stoppedAt: undefined,
    }));
    actor.send({ type: 'seek', moves });
  }

  /** Goes to the present, or from there to the last game that was left. */
  return(): void {
    const { actor } = this.#subject;
    const games = this.left.getState();
    const game = games.at(-1);
    const { present, record, undone } = actor.getSnapshot().context;
    if (present || !game) {
      this.#toPresent();
    } else {
      this.left.setState(games.slice(0, -1), true);
      actor.send({ type: 'load', ...game, abandoned: { record, undone } });
    }
  }

  #toPresent(): void {
    const { actor } = this.#subject;
    const { present } = actor.getSnapshot().context;
    if (present) actor.send({ type: 'seek', moves: present.record.moves.length });
  }

  playOn(): void {
    this.#subject.actor.send({ type: 'branch' });
    this.setFrozen(false);
  }

  #hear(step: Macrostep): void {
    const { event, before, after } = step;
    this.#noteTravel(step);
    const { breakpoints } = this.time.getState();
    const stoppedAt =
      event.type === 'seek' ? undefined : breakpoints.find((path) => hasEntered(step, path));

    // The player's own move plays on from the past, even if it is the one that was made before.
    const hasMoved = event.type === 'move' && after.context.record !== before.context.record;
    if (hasMoved && after.context.present && !this.#isStepping) {
      this.#subject.actor.send({ type: 'branch' });
    }
    if (stoppedAt) this.time.setState({ isFrozen: true, stoppedAt });
    else this.#apply();
  }

  #noteTravel({ event, before, after }: Macrostep): void {
    const { actor, rules } = this.#subject;
    const { present } = before.context;
    if (!present) this.#wasPaused = before.matches('paused');
    if (!present || after.context.present) return;

    const isCaughtUp =
      ['move', 'tick', 'redo'].includes(after.context.cause) && !after.context.abandoned;
    if (event.type !== 'seek' && !isCaughtUp) {
      const { record, undone } = present;
      this.left.setState([...this.left.getState(), { record, undone }].slice(-MOST_LEFT), true);
    } else if (event.type === 'seek' && rules.tick && this.#wasPaused) {
      actor.send({ type: 'pause' });
      this.setFrozen(false);
    }
  }

  #setSpeed(speed: number): void {
    const sessionActor = sessionOf(this.#subject.actor)?.sessionActor;
    if ((sessionActor?.getSnapshot().context.speeds.inspector ?? 1) === speed) return;
    sessionActor?.send({ type: 'speed', id: 'inspector', speed });
  }

  #apply(): void {
    const { actor } = this.#subject;
    const { isFrozen, speed } = this.time.getState();
    const snapshot = actor.getSnapshot();
    const { present } = snapshot.context;

    const wanted = isFrozen || present ? 0 : speed;
    this.#setSpeed(wanted);
    const isInPlay = !present && hasBegun(snapshot) && !snapshot.matches('game-over');
    if (wanted !== 1 && isInPlay) assist(actor);
  }
}
