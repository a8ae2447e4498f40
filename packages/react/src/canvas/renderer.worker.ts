import { createRenderer, watchContext, type RenderFrame } from './renderer.ts';

let render: ((frame: RenderFrame) => void) | undefined;

addEventListener('message', ({ data }: MessageEvent<OffscreenCanvas | RenderFrame>) => {
  if (data instanceof OffscreenCanvas) {
    render = createRenderer(data);
    watchContext(data, postMessage);
  } else {
    render?.(data);
  }
});

postMessage('ready');
