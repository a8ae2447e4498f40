import { useRef, type RefObject } from 'react';
import { useLayoutEffect } from '../../kit/index.ts';
import { clamp } from './board/camera.ts';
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

/** Scrolls a list, and nothing around it, just enough to show one of its items. */
export function scrollWithin(list: HTMLElement | null, selector: string): void {
  const item = list?.querySelector<HTMLElement>(selector);
  if (!list || !item) return;
  const { offsetLeft: x, offsetTop: y } = item;
  const left = clamp(list.scrollLeft, x + item.offsetWidth - list.clientWidth, x);
  const top = clamp(list.scrollTop, y + item.offsetHeight - list.clientHeight, y);
  if (left !== list.scrollLeft || top !== list.scrollTop) list.scrollTo({ left, top });
}
