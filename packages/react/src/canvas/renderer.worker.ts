import { createRenderer, watchContext, type RenderFrame } from './renderer.ts';

let render: ((frame: RenderFrame) => void) | undefined;
let next: RenderFrame | undefined;

/** A worker that has fallen behind paints only the latest frame, with the drawings of those it skips. */
function schedule(frame: RenderFrame): void {
  if (!next) requestAnimationFrame(paint);
  const { added = [], removed = [] } = next ?? {};
  const kept = added.filter(([id]) => !frame.removed.includes(id));
  next = { ...frame, added: [...kept, ...frame.added], removed: [...removed, ...frame.removed] };
}

function paint(): void {
  if (next) render?.(next);
  next = undefined;
}

addEventListener('message', ({ data }: MessageEvent<OffscreenCanvas | RenderFrame>) => {
  if (data instanceof OffscreenCanvas) {
    render = createRenderer(data);
    watchContext(data, postMessage);
  } else {
    schedule(data);
  }
});

postMessage('ready');
