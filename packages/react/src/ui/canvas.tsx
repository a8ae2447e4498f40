import { useContext, useEffect, useRef, useState, type ReactElement } from 'react';
import { startCanvasLoop, type CanvasLoop, type Scene } from '../canvas/loop.ts';
import { windowOf } from '../dom.ts';
import { useLayoutEffect } from '../hooks.ts';
import { combineCleanups } from '../listeners.ts';
import { GameUiContext } from './context.ts';

/** In milliseconds. A browser may give up on a lost context, and does not say so. */
const LONGEST_LOSS = 3000;

/**
 * Shows a scene on a canvas that fills its parent. The scene paints outside React, and stays on the
 * page, where the clock is. It only lists its drawings: a worker turns the list into pixels.
 */
export function Canvas({ scene }: { scene: Scene }): ReactElement {
  const session = useContext(GameUiContext)?.session;
  const box = useRef<HTMLDivElement>(null);
  const loop = useRef<CanvasLoop>(undefined);
  // The cached sprites are lost with the context, so each loss ends in a new canvas and renderer.
  const [generation, setGeneration] = useState(0);
  const [lost, setLost] = useState<number>();

  useLayoutEffect(() => {
    // The simulated DOMs that apps test in have no layout, and nothing to draw on.
    if (!box.current || typeof OffscreenCanvas !== 'function') return undefined;
    const opened = startCanvasLoop(box.current, (type) => {
      if (type === 'contextlost') setLost(generation);
      else setGeneration(generation + 1);
    });
    loop.current = opened;
    return () => {
      opened.close();
    };
  }, [generation]);
  useLayoutEffect(() => loop.current?.show(scene), [scene, generation]);

  useEffect(() => {
    if (lost !== generation) return undefined;
    const view = windowOf(box.current);
    const timer = view.setTimeout(setGeneration, LONGEST_LOSS, generation + 1);
    return combineCleanups(session?.hold('canvas-lost'), () => {
      view.clearTimeout(timer);
    });
  }, [session, lost, generation]);

  return <div ref={box} className="gh-canvas" />;
}
