import { createPress, type Sheet } from './press.ts';

let print: ((sheet: Sheet) => void) | undefined;

addEventListener('message', ({ data }: MessageEvent<OffscreenCanvas | Sheet>) => {
  if (data instanceof OffscreenCanvas) print = createPress(data);
  else print?.(data);
});

postMessage('ready');
