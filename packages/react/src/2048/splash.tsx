import { useSelector } from '@xstate/react';
import { useLayoutEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import { effectsOf, landingOf } from './moment.ts';
import type { Props2048 } from './session.ts';

const DROPS = 12;
/** Smaller merges come too often to be cheered. */
const SMALLEST = 128;

/** Drops of ink fly from a large merge: more of them, and further, the larger it is. */
export function Splash({ session: { actor, motion } }: Props2048): ReactElement {
  const splash = useRef<HTMLDivElement>(null);
  const size = useSelector(actor, ({ context }) => context.state.size);
  const merge = useSelector(actor, ({ context }) =>
    effectsOf(landingOf(context) ?? [], 'merge')
      .filter(({ value }) => value >= SMALLEST)
      .sort((a, b) => b.value - a.value)
      .at(0),
  );

  useLayoutEffect(() => {
    const element = splash.current;
    if (!merge || !element) return;
    const rank = Math.log2(merge.value);
    const count = Math.min(rank - 1, DROPS);
    element.dataset.rank = String(Math.min(rank, 11));
    element.style.translate = `${(merge.cell % size) * 100}% ${Math.floor(merge.cell / size) * 100}%`;

    [...element.children].slice(0, count).forEach((drop, index) => {
      const angle = (index / count) * 2 * Math.PI + merge.cell;
      const reach = (index % 2 === 0 ? 1 : 0.8) * (340 + count * 40);
      const at = (distance: number): string =>
        `${Math.cos(angle) * distance}% ${Math.sin(angle) * distance}%`;
      motion.play(
        drop as HTMLElement,
        { translate: [at(300), at(reach)], scale: [1.3, 1, 0] },
        { duration: 480, ease: [0.15, 0.6, 0.4, 1] },
      );
    });
  }, [motion, merge, size]);

  return (
    <div ref={splash} className="gh-2048-splash" style={{ '--size': size } as CSSProperties}>
      {Array.from({ length: DROPS }, (_, index) => (
        <i key={index} />
      ))}
    </div>
  );
}
