import { useRef, type ReactElement } from 'react';
import { useCue } from '../motion/use-cue.ts';
import { useLayoutEffect } from '../use-layout-effect.ts';
import { formatNumber } from '../words/translate.ts';
import { useTable } from './table.ts';

/** Points just won. Each new object counts, even with the same points as the last. */
export interface Gain {
  points: number;
}

const RISE = [
  'translateY(0) scale(1)',
  'translateY(-1.1em) scale(1)',
  'translateY(-1.3em) scale(0)',
];
const TIMING = { duration: 700, times: [0, 0.8, 1] };

/** Floats points up from the score. Those won while it is still rising add to its number. */
export function FloatingGain({ gain }: { gain: Gain | undefined }): ReactElement {
  const { session, speech } = useTable();
  const { motion, clock } = session;
  const cue = useCue(motion);
  const label = useRef<HTMLSpanElement>(null);
  const rising = useRef({ points: 0, until: 0 });

  // Another game's clock starts again from 0.
  useLayoutEffect(() => {
    rising.current.until = 0;
  }, [clock]);

  useLayoutEffect(() => {
    if (!gain || !label.current) return;
    const { t } = speech.getState();
    if (clock.now() >= rising.current.until) {
      rising.current = { points: 0, until: clock.now() + TIMING.duration * 0.7 };
      cue((animate) => {
        animate(label.current, { transform: RISE }, TIMING);
      });
    }
    rising.current.points += gain.points;
    // Set here, because the text must outlive `gain`, which the next move takes away.
    label.current.dataset.points = `+${formatNumber(t, rising.current.points)}`;
  }, [clock, cue, gain, speech]);

  return (
    <dd className="gh-gain" aria-hidden="true">
      <span ref={label} />
    </dd>
  );
}
