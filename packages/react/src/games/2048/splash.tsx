import { delays } from '@games/2048';
import { useSelector } from '@xstate/react';
import { useRef, useState, type ReactElement } from 'react';
import { useLayoutEffect, type Timing } from '../../kit/index.ts';
import { effectsOf } from './effects.ts';
import type { Props2048 } from './session.ts';
import { inkOf } from './tile.tsx';

/** Smaller merges come too often to be cheered. */
const SMALLEST = 128;
const MOST_DROPS = 14;
const FLIGHT: Timing = {
  delay: delays.slide,
  duration: 520,
  times: [0, 0, 1],
  ease: [0.2, 0.5, 0.6, 0.9],
};

/** Drops of ink fly from a large merge: more of them, and further, the larger it is. */
export function Splash({ session: { actor, motion } }: Props2048): ReactElement | null {
  const splash = useRef<HTMLDivElement>(null);
  const size = useSelector(actor, ({ context }) => context.state.size);
  const largest = useSelector(actor, ({ context }) =>
    effectsOf(context.effects, 'merge')
      .filter(({ value }) => value >= SMALLEST)
      .sort((a, b) => b.value - a.value)
      .at(0),
  );
  // The drops fly on through the next moves.
  const [merge, setMerge] = useState(largest);
  if (largest && largest !== merge) setMerge(largest);

  useLayoutEffect(() => {
    const drops = [...(splash.current?.children ?? [])] as HTMLElement[];
    return motion.play((animate) => {
      drops.forEach((drop, index) => {
        const turn = (index + 0.3) / drops.length;
        const reach = (index % 2 === 0 ? 1 : 0.8) * (380 + drops.length * 40);
        const at = (distance: number, scale: number): string =>
          `rotate(${turn}turn) translateX(${distance}%) scale(${scale})`;
        animate(drop, { transform: [at(300, 0), at(300, 1.4), at(reach, 0)] }, FLIGHT);
      });
    });
  }, [motion, merge]);

  if (!merge || merge.cell >= size * size) return null;
  const { cell, value } = merge;
  const translate = `${cell % size}em ${Math.floor(cell / size)}em`;
  return (
    <div ref={splash} className="gh-2048-splash" style={{ translate }}>
      {Array.from({ length: Math.min(Math.log2(value), MOST_DROPS) }, (_, index) => (
        <i key={index} className={inkOf(value)} />
      ))}
    </div>
  );
}
