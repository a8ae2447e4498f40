import { delays, type machine } from '@games/2048';
import { useRef, useState, type ReactElement } from 'react';
import { useLayoutEffect, useSelector, type GameSession, type Timing } from '../../kit/index.ts';
import { effectsOf } from './effects.ts';
import { colourClassOf } from './tiles.tsx';

/** Smaller merges are too frequent for particles. */
const MIN_PARTICLE_TILE = 128;
const MAX_PARTICLES = 14;
const FLIGHT: Timing = {
  delay: delays.slide,
  duration: 520,
  times: [0, 0, 1],
  ease: [0.2, 0.5, 0.6, 0.9],
};

interface MergeParticlesProps {
  session: GameSession<typeof machine>;
}

/** Particles fly from a large merge. A larger one has more of them, and they fly further. */
export default function MergeParticles({
  session: { actor, motion },
}: MergeParticlesProps): ReactElement | null {
  const container = useRef<HTMLDivElement>(null);
  const size = useSelector(actor, ({ context }) => context.state.size);
  const largest = useSelector(actor, ({ context }) =>
    effectsOf(context.effects, 'merge')
      .filter(({ value }) => value >= MIN_PARTICLE_TILE)
      .sort((a, b) => b.value - a.value)
      .at(0),
  );
  // Kept in state, so that the particles outlast the next moves.
  const [merge, setMerge] = useState(largest);
  if (largest && largest !== merge) setMerge(largest);

  useLayoutEffect(() => {
    const particles = [...(container.current?.querySelectorAll('i') ?? [])];
    return motion.play((animate) => {
      particles.forEach((particle, index) => {
        const turn = (index + 0.3) / particles.length;
        const reach = (index % 2 === 0 ? 1 : 0.8) * (380 + particles.length * 40);
        const at = (distance: number, scale: number): string =>
          `rotate(${turn}turn) translateX(${distance}%) scale(${scale})`;
        animate(particle, { transform: [at(300, 0), at(300, 1.4), at(reach, 0)] }, FLIGHT);
      });
    });
  }, [motion, merge]);

  if (!merge || merge.cell >= size * size) return null;
  const { cell, value } = merge;
  const translate = `${cell % size}em ${Math.floor(cell / size)}em`;
  return (
    <div ref={container} className="gh-2048-splash" style={{ translate }}>
      {Array.from({ length: Math.min(Math.log2(value), MAX_PARTICLES) }, (_, index) => (
        <i key={index} className={colourClassOf(value)} />
      ))}
    </div>
  );
}
