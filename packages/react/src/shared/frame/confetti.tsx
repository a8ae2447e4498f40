import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { together } from '../listeners.ts';
import { useTable } from './table.ts';

const PIECES = 42;

/** A number from 0 to 1 that looks random. Steps of an irrational `stride` never bunch up. */
const scatter = (index: number, stride: number): number => (index * stride) % 1;

/** Paper that falls once. At rest it cannot be seen. */
export function Confetti(): ReactElement {
  const { motion } = useTable().session;
  const sky = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const pieces = [...(sky.current?.children ?? [])] as HTMLElement[];
    const falls = pieces.map((piece, index) => {
      const x = scatter(index, 0.618) * 100;
      const drift = scatter(index, 0.414) * 30 - 15;
      return motion.play(
        piece,
        {
          translate: [`${x}cqw -6cqh`, `${x + drift}cqw 104cqh`],
          rotate: ['0deg', `${drift * 50}deg`],
          opacity: [1, 1, 1, 0],
        },
        {
          duration: 1500 + scatter(index, 0.732) * 1100,
          delay: scatter(index, 0.236) * 700,
          ease: [0.3, 0.2, 0.7, 1],
        },
      );
    });
    return together(...falls);
  }, [motion]);

  return (
    <div ref={sky} className="gh-confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, index) => (
        <i key={index} />
      ))}
    </div>
  );
}
