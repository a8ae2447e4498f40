import { createRenderer, type RenderFrame } from './renderer.ts';

let render: ((frame: RenderFrame) => void) | undefined;

addEventListener('message', ({ data }: MessageEvent<OffscreenCanvas | RenderFrame>) => {
  if (data instanceof OffscreenCanvas) render = createRenderer(data);
  else render?.(data);
});

postMessage('ready');
