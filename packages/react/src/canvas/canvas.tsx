import { useRef, type ReactElement } from 'react';
import { useLayoutEffect } from '../hooks.ts';
import { combineCleanups, listen } from '../listeners.ts';
import { DrawList } from './draw-list.ts';
import { createRenderer, type RenderFrame } from './renderer.ts';

/** Shows a scene, outside React, on a canvas that fills its parent. */
export function Canvas({ scene }: { scene: Scene }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const studio = useRef<CanvasLoop>(undefined);

  useLayoutEffect(() => {
    // The simulated DOMs that apps test in have no layout, and nothing to draw on.
    if (!box.current || typeof OffscreenCanvas !== 'function') return undefined;
    const opened = startCanvasLoop(box.current);
    studio.current = opened;
    return () => {
      opened.close();
    };
  }, []);
  useLayoutEffect(() => studio.current?.show(scene), [scene]);

  return <div ref={box} className="gh-canvas" />;
}

/** In CSS pixels. */
export interface Size {
  width: number;
  height: number;
}

/** What a board shows on its canvas. */
export interface Scene {
  /** Gives the CSS pixels that one unit of its drawings takes on a canvas of this size. */
  fit(size: Size): number;
  /** Paints one frame, and says whether the next would differ. */
  paint(easel: DrawList): boolean;
  /** Calls `wake` whenever there is something new to paint, until what it gives is called. */
  subscribe(wake: () => void): () => void;
}

interface CanvasLoop {
  /** Shows a scene until the function that it gives is called. */
  show(scene: Scene): () => void;
  close(): void;
}

/** Fills `box` with a canvas that has one pixel for each of the screen's, and runs its frames. */
function startCanvasLoop(box: HTMLElement): CanvasLoop {
  // A canvas can go to a worker only once, so each studio makes its own.
  const canvas = box.appendChild(document.createElement('canvas'));
  const easel = new DrawList();
  let size: Size = { width: 0, height: 0 };
  let scene: Scene | undefined;
  let frame: number | undefined;
  let stopDensity: (() => void) | undefined;

  function wake(): void {
    frame ??= requestAnimationFrame(() => {
      frame = undefined;
      if (scene?.paint(easel)) wake();
    });
  }

  function fit(): void {
    const density = devicePixelRatio;
    const [width, height] = [Math.ceil(size.width * density), Math.ceil(size.height * density)];
    canvas.style.width = `${width / density}px`;
    canvas.style.height = `${height / density}px`;
    // The box has a border in high contrast alone, so a change of contrast comes as one of size.
    const isStark = box.clientTop > 0;
    if (scene && width * height > 0)
      easel.resize(width, height, scene.fit(size) * density, isStark);
    wake();
    // A window that moves to another screen changes its density and not its size.
    stopDensity?.();
    stopDensity = listen(matchMedia(`(resolution: ${density}dppx)`), { change: fit });
  }

  const sizes = new ResizeObserver(([entry]) => {
    size = entry?.contentRect ?? size;
    fit();
  });
  sizes.observe(box);
  const closePress = startRenderer(canvas, (print) => {
    easel.connect(print);
    wake();
  });

  return {
    show(next) {
      scene = next;
      fit();
      return combineCleanups(next.subscribe(wake), () => (scene = undefined));
    },
    close() {
      closePress();
      sizes.disconnect();
      stopDensity?.();
      if (frame !== undefined) cancelAnimationFrame(frame);
      canvas.remove();
    },
  };
}

export type Render = (sheet: RenderFrame) => void;

/**
 * Starts a press for a canvas, in a worker if one will run, and otherwise on the page. A canvas
 * cannot be taken back from a worker, so it is handed over only once the worker has answered.
 *
 * @returns A function that stops the press.
 */
function startRenderer(canvas: HTMLCanvasElement, onOpen: (print: Render) => void): () => void {
  function printHere(): void {
    onOpen(createRenderer(canvas));
  }

  try {
    const worker = new Worker(new URL('./renderer.worker.js', import.meta.url), { type: 'module' });
    worker.onerror = printHere;
    worker.onmessage = () => {
      worker.onerror = null;
      const offscreen = canvas.transferControlToOffscreen();
      worker.postMessage(offscreen, [offscreen]);
      onOpen((sheet) => {
        worker.postMessage(sheet);
      });
    };
    return () => {
      worker.onerror = worker.onmessage = null;
      worker.terminate();
    };
  } catch {
    // The page's policy allows no worker, or the script lies on another site.
    printHere();
    return () => undefined;
  }
}
