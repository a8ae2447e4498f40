import { windowOf } from '../dom.ts';

interface Timer {
  due: number;
  callback: () => void;
  cancel?: () => void;
}

/**
 * A game's own time, which can be paused, slowed and stepped. The actor takes its delays from it
 * and the board's motion follows it, so the two never drift apart.
 */
export class GameClock {
  /** Gives the timers and the frames. Those of a hidden window are slowed, or never come. */
  view = windowOf();

  readonly #timers = new Set<Timer>();
  readonly #listeners = new Set<() => void>();
  #paused = false;
  #speed = 1;
  /** The game time at the latest change of pace, and the real time of that change. */
  #base = 0;
  #since = performance.now();

  /** Game milliseconds for each real one: 0 while paused. */
  get rate(): number {
    return this.#paused ? 0 : this.#speed;
  }

  get speed(): number {
    return this.#speed;
  }

  now(): number {
    return this.#base + (performance.now() - this.#since) * this.rate;
  }

  /** The game milliseconds until the next timer is due, if one is set. */
  untilNext(): number | undefined {
    const timer = this.#earliest();
    return timer && Math.max(timer.due - this.now(), 0);
  }

  setTimeout(callback: () => void, delay: number): Timer {
    const timer = { due: this.now() + delay, callback };
    this.#timers.add(timer);
    this.#arm(timer, delay);
    return timer;
  }

  clearTimeout(timer: Timer): void {
    timer.cancel?.();
    this.#timers.delete(timer);
  }

  setPaused(paused: boolean): void {
    this.#change(() => (this.#paused = paused));
  }

  setSpeed(speed: number): void {
    this.#change(() => (this.#speed = speed));
  }

  /** Jumps ahead. Timers fire in order, also those that are set on the way. */
  step(milliseconds: number): void {
    const end = this.now() + milliseconds;
    for (let timer = this.#earliest(); timer && timer.due <= end; timer = this.#earliest()) {
      const { due } = timer;
      this.#change(() => (this.#base = Math.max(this.#base, due)));
      this.#fire(timer);
    }
    this.#change(() => (this.#base = Math.max(this.#base, end)));
  }

  /** Calls `listener` after each pause, change of speed or step. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  #change(apply: () => void): void {
    this.#base = this.now();
    this.#since = performance.now();
    apply();
    for (const timer of this.#timers) this.#arm(timer, timer.due - this.#base);
    for (const listener of this.#listeners) listener();
  }

  #arm(timer: Timer, delay: number): void {
    timer.cancel?.();
    if (this.rate === 0) return;
    const { view } = this;
    const handle = view.setTimeout(() => {
      this.#fire(timer);
    }, delay / this.rate);
    timer.cancel = () => {
      view.clearTimeout(handle);
    };
  }

  #fire(timer: Timer): void {
    this.clearTimeout(timer);
    timer.callback();
  }

  #earliest(): Timer | undefined {
    return [...this.#timers].sort((a, b) => a.due - b.due)[0];
  }
}
