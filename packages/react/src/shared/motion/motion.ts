import { animate } from 'framer-motion/dom/mini';
import { together } from '../listeners.ts';
import type { GameClock } from './clock.ts';
import { flatten, HOLD, type Keyframes, type Timing } from './timing.ts';

/** Starts one animation of a scene. With no element, it does nothing. */
export type Animate = (
  element: HTMLElement | null | undefined,
  keyframes: Keyframes,
  timing: Timing,
) => void;

interface Track {
  element: HTMLElement;
  property: string;
  controls: ReturnType<typeof animate>;
}

const nothing = (): void => undefined;

/**
 * Animates a game's elements. It keeps every animation on the game's clock, and
 * plays none for a player who asked for reduced motion. An element's own style is its look at
 * rest, and it goes back to that when its scene ends.
 */
export class Motion {
  readonly #clock: GameClock;
  readonly #reduced =
    typeof matchMedia === 'function' ? matchMedia('(prefers-reduced-motion: reduce)') : undefined;

  /** The app's choice, which comes before the system's. */
  #preference: 'full' | 'reduced' | 'system' = 'system';

  constructor(clock: GameClock) {
    this.#clock = clock;
  }

  /** For what is drawn by other means, such as a canvas. */
  get isReduced(): boolean {
    if (this.#preference !== 'system') return this.#preference === 'reduced';
    return this.#reduced?.matches ?? false;
  }

  prefer(preference: 'full' | 'reduced' | 'system'): void {
    this.#preference = preference;
  }

  /**
   * Plays what only decorates, such as an entrance. Nothing waits for it, so where the clock stands
   * still it would hide what it brings in. It ends then, or is left out.
   */
  flourish(direct: (animate: Animate) => void): () => void {
    if (this.#clock.rate === 0) return nothing;
    const end = this.play(direct);
    const unsubscribe = this.#clock.subscribe(() => {
      if (this.#clock.rate === 0) end();
    });
    return together(unsubscribe, end);
  }

  /**
   * Plays the animations that `direct` starts, and ends them together when the last is done.
   * Call the function that it gives to end them early, and before another scene moves the same
   * elements. So a layout effect can simply return it.
   */
  play(direct: (animate: Animate) => void): () => void {
    // The simulated DOMs that apps test in cannot animate.
    if (this.isReduced || !('animate' in Element.prototype)) return nothing;

    const clock = this.#clock;
    const startedAt = clock.now();
    const tracks: Track[] = [];
    let length = 0;
    direct((element, keyframes, timing) => {
      if (!element) return;
      length = Math.max(length, (timing.delay ?? 0) + timing.duration);
      for (const [property, ends] of Object.entries(keyframes)) {
        const { values, options } = flatten(ends, timing);
        tracks.push({
          element,
          property,
          controls: animate(element, { [property]: values }, options),
        });
      }
    });
    if (tracks.length === 0) return nothing;

    function followClock(): void {
      for (const { controls } of tracks) {
        if (clock.rate === 0) {
          controls.pause();
        } else {
          controls.speed = clock.rate;
          controls.play();
        }
        controls.time = (clock.now() - startedAt) / 1000;
      }
    }

    function end(): void {
      clock.clearTimeout(timer);
      unsubscribe();
      for (const { element, property, controls } of tracks.splice(0)) {
        // On a page that stalled, framer-motion got to the end first, and left its last keyframe.
        if (controls.state === 'finished') element.style.removeProperty(property);
        controls.cancel();
      }
    }

    // Ending costs a frame, which is saved if the next scene comes during the hold.
    const timer = clock.setTimeout(end, length + HOLD / 2);
    const unsubscribe = clock.subscribe(followClock);
    if (clock.rate !== 1) followClock();
    return end;
  }
}
