import { useRef, type RefObject } from 'react';
import { useLayoutEffect } from '../../kit/index.ts';
import { useEmojinos } from './controller.ts';

const POP = ['scale(0.5)', 'scale(1.18)', 'scale(1)'];

/** A ref for an element that pops each time that `value` changes. */
export function usePop<Element extends HTMLElement>(value: unknown): RefObject<Element | null> {
  const { motion } = useEmojinos();
  const element = useRef<Element>(null);
  useLayoutEffect(
    () =>
      motion.playDecorative((animate) => {
        animate(element.current, { transform: POP }, { duration: 240, times: [0, 0.6, 1] });
      }),
    [motion, value],
  );
  return element;
}
