import { createRenderer, type RenderFrame } from './renderer.ts';

let print: ((sheet: RenderFrame) => void) | undefined;

addEventListener('message', ({ data }: MessageEvent<OffscreenCanvas | RenderFrame>) => {
  if (data instanceof OffscreenCanvas) print = createRenderer(data);
  else print?.(data);
});

postMessage('ready');
