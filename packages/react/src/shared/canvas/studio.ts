import { listen, together } from '../listeners.ts';
import { Easel } from './easel.ts';
import { openPress } from './open-press.ts';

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
  paint(easel: Easel): boolean;
  /** Calls `wake` whenever there is something new to paint, until what it gives is called. */
  watch(wake: () => void): () => void;
}

export interface Studio {
  /** Shows a scene until the function that it gives is called. */
  show(scene: Scene): () => void;
  close(): void;
}

/** Fills `box` with a canvas that has one pixel for each of the screen's, and runs its frames. */
export function openStudio(box: HTMLElement): Studio {
  // A canvas can go to a worker only once, so each studio makes its own.
  const canvas = box.appendChild(document.createElement('canvas'));
  const easel = new Easel();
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
  const closePress = openPress(canvas, (print) => {
    easel.connect(print);
    wake();
  });

  return {
    show(next) {
      scene = next;
      fit();
      return together(next.watch(wake), () => (scene = undefined));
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
