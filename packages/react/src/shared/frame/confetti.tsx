import { useRef, type ReactElement } from 'react';
import { scatter } from '../scatter.ts';
import { useLayoutEffect } from '../use-layout-effect.ts';
import { useTable } from './table.ts';

const PIECES = 42;

/** Paper that falls once. At rest it cannot be seen. */
export function Confetti(): ReactElement {
  const { motion } = useTable().session;
  const sky = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const pieces = [...(sky.current?.children ?? [])] as HTMLElement[];
    return motion.flourish((animate) => {
      pieces.forEach((piece, index) => {
        const x = scatter(index) * 100;
        const drift = scatter(index, 0.414) * 30 - 15;
        const transform = [
          `translate(${x}cqw, -6cqh) rotate(0deg)`,
          `translate(${x + drift}cqw, 106cqh) rotate(${drift * 50}deg)`,
        ];
        const duration = 1000 + scatter(index, 0.732) * 600;
        const delay = scatter(index, 0.236) * 350;
        animate(piece, { transform }, { duration, delay, ease: [0.3, 0.2, 0.7, 1] });
      });
    });
  }, [motion]);

  return (
    <div ref={sky} className="gh-confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, index) => (
        <i key={index} />
      ))}
    </div>
  );
}
