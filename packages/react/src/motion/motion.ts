import { startWaapiAnimation } from 'framer-motion/dom';
import { useEffect, useMemo } from 'react';
import { combineCleanups } from '../listeners.ts';
import type { GameClock } from './clock.ts';

/** Starts one animation of a group. With no element, it does nothing. */
export type Animate = (
  element: HTMLElement | null | undefined,
  keyframes: Keyframes,
  timing: Timing,
) => void;

const nothing = (): void => undefined;

/**
 * Animates a game's elements. It keeps every animation on the game's clock, and
 * plays none for a player who asked for reduced motion. An element's own style is its look at
 * rest, and it goes back to that when its animation ends.
 */
export class Motion {
  readonly #clock: GameClock;

  /** The app's choice, which comes before the system's. */
  #preference: 'full' | 'reduced' | 'system' = 'system';
  /** Kept, because a canvas asks at every frame. */
  #query: MediaQueryList | undefined;

  constructor(clock: GameClock) {
    this.#clock = clock;
  }

  /** For what is drawn by other means, such as a canvas. */
  get isReduced(): boolean {
    if (this.#preference !== 'system') return this.#preference === 'reduced';
    const view: Partial<Window> = this.#clock.view;
    this.#query ??= view.matchMedia?.('(prefers-reduced-motion: reduce)');
    return this.#query?.matches ?? false;
  }

  prefer(preference: 'full' | 'reduced' | 'system'): void {
    this.#preference = preference;
  }

  /**
   * Plays what only decorates, such as an entrance. Nothing waits for it, so where the clock stands
   * still it would hide what it brings in. It ends then, or is left out.
   */
  playDecorative(start: (animate: Animate) => void): () => void {
    if (this.#clock.rate === 0) return nothing;
    const end = this.play(start);
    const unsubscribe = this.#clock.subscribe(() => {
      if (this.#clock.rate === 0) end();
    });
    return combineCleanups(unsubscribe, end);
  }

  /**
   * Plays the animations that `start` starts, and ends them together when the last is done.
   * Returns a function that ends them early. Call it before another group moves the same elements,
   * as a layout effect does that returns it.
   */
  play(start: (animate: Animate) => void): () => void {
    // The simulated DOMs that apps test in cannot animate.
    if (this.isReduced || !('animate' in this.#clock.view.Element.prototype)) return nothing;

    const clock = this.#clock;
    const startedAt = clock.now();
    const animations: Animation[] = [];
    let length = 0;
    start((element, keyframes, timing) => {
      if (!element) return;
      length = Math.max(length, (timing.delay ?? 0) + timing.duration);
      for (const [property, ends] of Object.entries(keyframes)) {
        const { values, options } = flatten(ends, timing);
        // It runs on the compositor, and weighs a tenth of `animate`, whose controls are not needed.
        animations.push(startWaapiAnimation(element, property, values, options));
      }
    });
    if (animations.length === 0) return nothing;

    function followClock(): void {
      for (const animation of animations) {
        if (clock.rate === 0) {
          animation.pause();
        } else {
          animation.playbackRate = clock.rate;
          animation.play();
        }
        animation.currentTime = clock.now() - startedAt;
      }
    }

    function end(): void {
      clock.clearTimeout(timer);
      unsubscribe();
      for (const animation of animations.splice(0)) animation.cancel();
    }

    // Ending costs a frame, which is saved if the next group comes during the hold.
    const timer = clock.setTimeout(end, length + HOLD / 2);
    const unsubscribe = clock.subscribe(followClock);
    if (clock.rate !== 1) followClock();
    return end;
  }
}

/** Name both ends. */
type Keyframes = Partial<Record<'transform' | 'opacity', (string | number)[]>>;

type Ease =
  'linear' | 'easeIn' | 'easeOut' | 'easeInOut' | readonly [number, number, number, number];

export interface Timing {
  /** In milliseconds, as the machine's delays are. */
  duration: number;
  /** The first keyframe is shown meanwhile. */
  delay?: number;
  /** Applies between each two keyframes. */
  ease?: Ease;
  /** Where each keyframe lies in `duration`, from 0 to 1. Evenly spread if left out. */
  times?: number[];
}

/** How long the last keyframe is held, in milliseconds. */
const HOLD = 600;

/**
 * Writes a delay, and a hold at the end, as keyframes that stand still.
 *
 * Chromium runs an animation off the main thread, but wakes that thread for every frame in the
 * 40 ms before a delay or an animation ends. This way neither is ever near: `Motion` cancels each
 * animation during its hold.
 */
function flatten(values: (string | number)[], timing: Timing): Flat {
  const { duration, delay = 0, ease = 'easeOut' } = timing;
  const { times = values.map((_, index) => index / (values.length - 1)) } = timing;
  const total = delay + duration + HOLD;
  const offsets = [...times.map((time) => (delay + time * duration) / total), 1];
  // The browser resolves a whole style for each keyframe, so none is added without need.
  const lead = delay > 0 ? values.slice(0, 1) : [];
  const padded = [...lead, ...values, ...values.slice(-1)];
  return {
    values: padded,
    options: {
      duration: total,
      times: delay > 0 ? [0, ...offsets] : offsets,
      ease: padded.map(() => ease),
    },
  };
}

interface Flat {
  values: (string | number)[];
  options: { duration: number; times: number[]; ease: Ease[] };
}

/**
 * For motion that answers an event, and may outlast the render that follows. Each group ends the
 * one before it, and unmounting ends the last.
 */
export function useAnimation(motion: Pick<Motion, 'playDecorative'>): Motion['play'] {
  const animation = useMemo(() => createAnimation(motion), [motion]);
  useEffect(() => animation.end, [animation]);
  return animation.play;
}

function createAnimation(motion: Pick<Motion, 'playDecorative'>): {
  play: Motion['play'];
  end: () => void;
} {
  let endLast: (() => void) | undefined;
  const end = (): void => endLast?.();
  return {
    end,
    play(start) {
      end();
      endLast = motion.playDecorative(start);
      return endLast;
    },
  };
}

const GOLDEN = 0.618034;

/** A number from 0 to 1 that looks random. Steps of an irrational `stride` never bunch up. */
export const scatter = (index: number, stride = GOLDEN): number => (index * stride) % 1;
