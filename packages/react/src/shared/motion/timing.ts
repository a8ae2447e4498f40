/** Name both ends: with one alone, framer-motion has to ask the browser for the other. */
export type Keyframes = Partial<Record<'transform' | 'opacity', (string | number)[]>>;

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
export const HOLD = 600;

/**
 * Writes a delay, and a hold at the end, as keyframes that stand still.
 *
 * Chromium runs an animation off the main thread, but wakes that thread for every frame in the
 * 40 ms before a delay or an animation ends. This way neither is ever near: `Motion` cancels each
 * animation during its hold.
 */
export function flatten(values: (string | number)[], timing: Timing): Flat {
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
      duration: total / 1000,
      times: delay > 0 ? [0, ...offsets] : offsets,
      ease: padded.map(() => ease),
    },
  };
}

interface Flat {
  values: (string | number)[];
  options: { duration: number; times: number[]; ease: Ease[] };
}
