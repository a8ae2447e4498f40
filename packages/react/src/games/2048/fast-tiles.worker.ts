// Plays the moves that fast-tiles.ts sends, and tells it whether the canvas can be painted.
import { cubicBezier, mixNumber, progress } from 'framer-motion/dom';
import type { Pose, Track } from './animation.tsx';
import type { FastMove } from './fast-tiles.ts';

const sprites = new Map<number, ImageBitmap>();
let context: OffscreenCanvasRenderingContext2D | null = null;
let frame = 0;

addEventListener('message', ({ data }: MessageEvent<OffscreenCanvas | FastMove>) => {
  if (data instanceof OffscreenCanvas) {
    context = data.getContext('2d', { alpha: false });
    // A lost context takes the sprites with it, so the elements are animated from then on.
    data.addEventListener('contextlost', () => {
      postMessage(false);
    });
    postMessage(context !== null);
    return;
  }
  for (const [value, sprite] of data.sprites) sprites.set(value, sprite);
  const startedAt = performance.now();
  const length = Math.max(...data.tracks.map(({ timing }) => timing.duration));
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(function play() {
    const time = performance.now() - startedAt;
    paint(data, time);
    if (time < length) frame = requestAnimationFrame(play);
  });
});

function paint({ grid: { size, cell, side, colour }, tracks }: FastMove, time: number): void {
  if (!context) return;
  const margin = (side - size * cell) / 2;
  function draw(value: number, index: number, [x, y, scale]: Pose = [0, 0, 1]): void {
    const sprite = sprites.get(value);
    if (!sprite) return;
    const width = sprite.width * scale;
    // On whole pixels a tile stays sharp, and is only copied.
    const place = (cells: number): number => Math.round(margin + (cells + 0.5) * cell - width / 2);
    const [column, row] = [index % size, Math.floor(index / size)];
    context?.drawImage(sprite, place(column + x), place(row + y), width, width);
  }

  if (context.canvas.width !== side) Object.assign(context.canvas, { width: side, height: side });
  context.fillStyle = colour;
  context.fillRect(0, 0, side, side);
  for (let index = 0; index < size * size; index++) draw(0, index);
  for (const track of tracks) draw(track.value, track.cell, poseAt(track, time));
}

function poseAt({ poses, timing }: Track, time: number): Pose {
  const { duration, ease, times } = timing;
  const share = time / duration;
  const step = times.findLastIndex((at) => at <= share);
  const [from = [0, 0, 1], to] = poses.slice(step);
  if (!to) return from;
  const eased = cubicBezier(...ease)(progress(times[step] ?? 0, times[step + 1] ?? 1, share));
  return from.map((value, index) => mixNumber(value, to[index] ?? value, eased)) as Pose;
}
