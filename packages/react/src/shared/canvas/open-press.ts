import { createPress, type Sheet } from './press.ts';

export type Print = (sheet: Sheet) => void;

/**
 * Starts a press for a canvas, in a worker if one will run, and otherwise on the page. A canvas
 * cannot be taken back from a worker, so it is handed over only once the worker has answered.
 *
 * @returns A function that stops the press.
 */
export function openPress(canvas: HTMLCanvasElement, onOpen: (print: Print) => void): () => void {
  function printHere(): void {
    onOpen(createPress(canvas));
  }

  try {
    const worker = new Worker(new URL('./press.worker.js', import.meta.url), { type: 'module' });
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
