import { animate } from 'framer-motion/dom/mini';
import type { GameClock } from './clock.ts';

/** Name both ends: with one alone, framer-motion has to ask the browser for the other. */
type Keyframes = Partial<Record<'translate' | 'scale' | 'rotate' | 'opacity', (string | number)[]>>;

interface Timing {
  /** In milliseconds, as the machine's delays are. */
  duration: number;
  delay?: number;
  ease?: 'linear' | 'easeIn' | 'easeOut' | 'easeInOut' | readonly [number, number, number, number];
  times?: number[];
}

interface Running {
  controls: ReturnType<typeof animate>;
  startedAt: number;
  endsAt: number;
}

const nothing = (): void => undefined;

/**
 * The one way that anything in a game moves. It keeps every animation on the game's clock, and
 * plays none for a player who asked for reduced motion. So an element's own style must be its
 * look at rest.
 */
export class Motion {
  readonly #clock: GameClock;
  readonly #running = new Set<Running>();
  readonly #reduced =
    typeof matchMedia === 'function' ? matchMedia('(prefers-reduced-motion: reduce)') : undefined;

  constructor(clock: GameClock) {
    this.#clock = clock;
    clock.subscribe(() => {
      for (const running of this.#running) this.#follow(running);
      this.#forgetFinished(clock.now());
    });
  }

  /** Starts an animation. The function it gives puts the element back at rest at once. */
  play(element: HTMLElement | null | undefined, keyframes: Keyframes, timing: Timing): () => void {
    // The simulated DOMs that apps test in have no `animate`.
    if (!element || !('animate' in element) || this.#reduced?.matches) return nothing;

    const { duration, delay = 0 } = timing;
    const options = { ...timing, duration: duration / 1000, delay: delay / 1000 };
    const startedAt = this.#clock.now();
    const controls = animate(element, keyframes, options);
    const running = { controls, startedAt, endsAt: startedAt + delay + duration };
    this.#forgetFinished(startedAt);
    this.#running.add(running);
    if (this.#clock.rate !== 1) this.#follow(running);

    return () => {
      this.#running.delete(running);
      controls.cancel();
      // framer-motion leaves the last keyframe on an element whose animation ran to its end.
      for (const property in keyframes) element.style.removeProperty(property);
    };
  }

  // An animation that another replaces never reports its end, so they are dropped by the time.
  #forgetFinished(now: number): void {
    for (const running of this.#running) {
      if (running.endsAt <= now) this.#running.delete(running);
    }
  }

  #follow({ controls, startedAt, endsAt }: Running): void {
    // Playing a finished or replaced animation would bring it back.
    if (controls.state === 'finished' || controls.state === 'idle') return;
    const { rate } = this.#clock;
    const now = this.#clock.now();
    if (now >= endsAt) {
      controls.complete();
      return;
    }
    if (rate === 0) {
      controls.pause();
    } else {
      controls.speed = rate;
      controls.play();
    }
    controls.time = (now - startedAt) / 1000;
  }
}
