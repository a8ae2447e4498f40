import { InputError, type GameRecord, type Rules } from '@games/core';
import { presentOf, type GameActor } from '@games/core/kit';
import { createStore } from 'zustand/vanilla';
import { watch } from '../shared/game/watch.ts';
import type { GameClock } from '../shared/motion/clock.ts';
import { perform, type Performance } from '../shared/playback/perform.ts';
import { subjectOf } from '../shared/playback/subject.ts';

/** Shows a game's own record again. A place in it is a tick, or a move where there is no clock. */
export class Projector {
  readonly rules: Rules;
  readonly actor: GameActor;
  readonly clock: GameClock;
  readonly controls = createStore(() => ({ isPlaying: false, speed: 1 }));
  #performance: Performance | undefined;

  /** Throws `InputError` for anything but the actor of a game that React runs. */
  constructor(actor: unknown) {
    const subject = subjectOf(actor);
    if (!subject.clock) throw new InputError('actor must come from onActor or from useGame.');
    this.rules = subject.rules;
    this.actor = subject.actor;
    this.clock = subject.clock;
  }

  get record(): GameRecord {
    return presentOf(this.actor.getSnapshot().context).record;
  }

  placeOf({ ticks, moves }: GameRecord): number {
    return this.rules.tick ? ticks : moves.length;
  }

  /** Plays from the start, and holds the game until the function that it gives is called. */
  attach(): () => void {
    this.goTo(0);
    this.play();
    // A hidden tab pauses a clocked game.
    const stopWatching = watch(this.actor, (snapshot) => {
      if (snapshot.matches('paused') && this.#performance) this.#stop();
    });
    return () => {
      stopWatching();
      this.#stop();
      this.clock.setSpeed(1);
    };
  }

  play(): void {
    if (!this.actor.getSnapshot().context.present) this.goTo(0);
    this.#playUntil(Infinity);
  }

  pause(): void {
    this.#stop();
    this.actor.send({ type: 'pause' });
  }

  /** It plays on from there, if it was playing. */
  goTo(place: number): void {
    const { isPlaying } = this.controls.getState();
    const { moves } = this.record;
    if (!this.rules.tick) this.#seek(place);
    else this.#seek(place > 0 ? moves.findLastIndex(([tick]) => tick <= place) + 1 : 0, place);
    if (isPlaying) this.#playUntil(Infinity);
  }

  step(way: 1 | -1): void {
    const now = this.actor.getSnapshot().context.record.moves.length;
    const next = Math.min(Math.max(now + way, 0), this.record.moves.length);
    const isShown = next > now && !this.rules.tick;
    this.#seek(isShown ? now : next, now + way < 0 ? 0 : undefined);
    if (isShown) this.#playUntil(next);
  }

  setSpeed(speed: number): void {
    this.controls.setState({ speed });
    this.clock.setSpeed(speed);
  }

  #seek(moves: number, ticks?: number): void {
    this.#stop();
    this.actor.send({ type: 'seek', moves, ticks });
    this.actor.send({ type: 'pause' });
  }

  #playUntil(last: number): void {
    const { moves, ticks } = this.record;
    this.#stop();
    this.actor.send({ type: 'resume' });
    this.controls.setState({ isPlaying: last === Infinity });
    this.#performance = perform(this, {
      cueAt(count) {
        const [tick = ticks, move] = (count < last ? moves[count] : undefined) ?? [];
        return { tick, move };
      },
      onEnd: () => {
        this.pause();
      },
    });
    this.#performance.prompt();
  }

  #stop(): void {
    this.#performance?.stop();
    this.#performance = undefined;
    this.controls.setState({ isPlaying: false });
  }
}
