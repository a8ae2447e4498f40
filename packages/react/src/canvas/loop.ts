import { windowOf } from '../dom.ts';
import { combineCleanups, listen } from '../listeners.ts';
import { watchColours } from './colours.ts';
import { DrawList } from './draw-list.ts';
import { createRenderer, watchContext, type ContextChange, type Render } from './renderer.ts';

/** In CSS pixels. */
export interface Size {
  width: number;
  height: number;
}

/** What a board shows on its canvas. */
export interface Scene {
  /** Returns the CSS pixels that one unit of its drawings takes on a canvas of this size. */
  fit(size: Size): number;
  /** Paints one frame, and returns whether the next would differ. */
  paint(drawList: DrawList): boolean;
  /** Calls `repaint` whenever there is something new to paint. Returns a function that stops. */
  subscribe(repaint: () => void): () => void;
}

export interface CanvasLoop {
  /** Shows a scene. Returns a function that removes it. */
  show(scene: Scene): () => void;
  close(): void;
}

/** Fills `box` with a canvas that has one pixel for each of the screen's, and runs its frames. */
export function startCanvasLoop(
  box: HTMLElement,
  onContext: (change: ContextChange) => void,
): CanvasLoop {
  const view = windowOf(box);
  // A canvas can go to a worker only once, so each loop makes its own.
  const canvas = box.appendChild(view.document.createElement('canvas'));
  const colours = watchColours(box, () => {
    drawList.recolour();
    repaint();
  });
  const drawList: DrawList = new DrawList(colours.resolve);
  let size: Size = { width: 0, height: 0 };
  let scene: Scene | undefined;
  let frame: number | undefined;
  let stopDensityListener: (() => void) | undefined;

  function repaint(): void {
    frame ??= view.requestAnimationFrame(() => {
      frame = undefined;
      if (scene?.paint(drawList)) repaint();
    });
  }

  function fit(): void {
    const density = view.devicePixelRatio;
    const [width, height] = [Math.ceil(size.width * density), Math.ceil(size.height * density)];
    canvas.style.width = `${width / density}px`;
    canvas.style.height = `${height / density}px`;
    // The box has a border in high contrast alone, so a change of contrast comes as one of size.
    const isHighContrast = box.clientTop > 0;
    if (scene && width * height > 0)
      drawList.resize(width, height, scene.fit(size) * density, isHighContrast);
    repaint();
    // A window that moves to another screen changes its density and not its size.
    stopDensityListener?.();
    stopDensityListener = listen(view.matchMedia(`(resolution: ${density}dppx)`), { change: fit });
  }

  const sizes = new view.ResizeObserver(([entry]) => {
    size = entry?.contentRect ?? size;
    colours.check();
    fit();
  });
  sizes.observe(box);
  const stopWatching = watchContext(canvas, onContext);
  const stopRenderer = startRenderer(canvas, onContext, (render) => {
    drawList.connect(render);
    repaint();
  });

  return {
    show(next) {
      scene = next;
      fit();
      return combineCleanups(next.subscribe(repaint), () => (scene = undefined));
    },
    close() {
      stopRenderer();
      stopWatching();
      sizes.disconnect();
      stopDensityListener?.();
      if (frame !== undefined) view.cancelAnimationFrame(frame);
      colours.close();
      canvas.remove();
    },
  };
}

/**
 * Starts a renderer for a canvas, in a worker if one will run, and otherwise on the page. A canvas
 * cannot be taken back from a worker, so it is handed over only once the worker has answered.
 *
 * @returns A function that stops the renderer.
 */
function startRenderer(
  canvas: HTMLCanvasElement,
  onContext: (change: ContextChange) => void,
  onOpen: (render: Render) => void,
): () => void {
  function renderOnPage(): void {
    onOpen(createRenderer(canvas));
  }

  try {
    const worker = new Worker(new URL('./renderer.worker.js', import.meta.url), { type: 'module' });
    worker.onerror = renderOnPage;
    worker.onmessage = () => {
      worker.onerror = null;
      worker.onmessage = ({ data }: MessageEvent<ContextChange>) => {
        onContext(data);
      };
      const offscreen = canvas.transferControlToOffscreen();
      worker.postMessage(offscreen, [offscreen]);
      onOpen((frame) => {
        worker.postMessage(frame);
      });
    };
    return () => {
      worker.onerror = worker.onmessage = null;
      worker.terminate();
    };
  } catch {
    // The page's policy allows no worker, or the script lies on another site.
    renderOnPage();
    return () => undefined;
  }
}
