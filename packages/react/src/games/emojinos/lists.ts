// The palette, the rules, the log and the board's rows, each of which can be long.
import { useEffect, useState } from 'react';
import { useGameUi, windowOf } from '../../kit/index.ts';
import { clamp } from './board/camera.ts';

/** Returns a function that cancels it. */
export function inNextFrame(element: HTMLElement | null, callback: () => void): () => void {
  const view = windowOf(element);
  return view.cancelAnimationFrame.bind(view, view.requestAnimationFrame(callback));
}

/** More than any built-in mode has. */
const BATCH = 20;

/** The most items of a list to render. Hundreds at once would stall the page, so each frame adds some. */
export function useListedCount(total: number): number {
  const { root } = useGameUi();
  const [count, setCount] = useState(BATCH);
  useEffect(
    () => (count < total ? inNextFrame(root, setCount.bind(null, count + BATCH)) : undefined),
    [root, count, total],
  );
  return count;
}

/**
 * Scrolls a list, and nothing around it, just enough to show one of its items. It waits for the next
 * frame, since to measure any sooner would lay the page out twice. Returns a function that cancels it.
 */
export const scrollWithin = (list: HTMLElement | null, selector: string): (() => void) =>
  inNextFrame(list, () => {
    const item = list?.querySelector<HTMLElement>(selector);
    if (!list || !item) return;
    const { offsetLeft: x, offsetTop: y } = item;
    const left = clamp(list.scrollLeft, x + item.offsetWidth - list.clientWidth, x);
    const top = clamp(list.scrollTop, y + item.offsetHeight - list.clientHeight, y);
    if (left !== list.scrollLeft || top !== list.scrollTop) list.scrollTo({ left, top });
  });
