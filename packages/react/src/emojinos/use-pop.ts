import { useRef, type RefObject } from 'react';
import { useTable } from '../shared/frame/table.ts';
import { useLayoutEffect } from '../shared/use-layout-effect.ts';

const POP = ['scale(0.5)', 'scale(1.18)', 'scale(1)'];

/** A ref for an element that pops each time that `value` changes. */
export function usePop<Element extends HTMLElement>(value: unknown): RefObject<Element | null> {
  const { motion } = useTable().session;
  const element = useRef<Element>(null);
  useLayoutEffect(
    () =>
      motion.flourish((animate) => {
        animate(element.current, { transform: POP }, { duration: 240, times: [0, 0.6, 1] });
      }),
    [motion, value],
  );
  return element;
}
