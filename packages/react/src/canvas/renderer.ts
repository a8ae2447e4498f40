import { listen } from '../listeners.ts';
import type { Drawing, Matrix, Paint, Shape } from './drawing.ts';

/** One frame, with all that the renderer must know to render it. */
export interface RenderFrame {
  /** In the screen's pixels. */
  width: number;
  height: number;
  /** Pixels to a unit of a drawing. */
  scale: number;
  /** Drawings that the renderer has not seen, or has been told to remove. */
  added: [id: number, drawing: Drawing][];
  removed: number[];
  /** From back to front, covering the whole canvas: a drawing's id, its opacity and the six numbers of its matrix. */
  commands: Float64Array;
}

export type Render = (frame: RenderFrame) => void;

export type ContextChange = 'contextlost' | 'contextrestored';

/** A canvas goes blank when the GPU process ends. Returns a function that stops watching. */
export function watchContext(
  canvas: EventTarget,
  onChange: (change: ContextChange) => void,
): () => void {
  const report = ({ type }: Event): void => {
    onChange(type as ContextChange);
  };
  return listen(canvas, { contextlost: report, contextrestored: report });
}

export const COMMAND_LENGTH = 8;
/** A drawing of more pixels is painted each time, and not cached. */
const MAX_SPRITE_PIXELS = 8_000_000;
/** A drawing that is only moved is placed to a pixel divided by this. */
const PHASES = 3;

type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
/** Paints one drawing, with the matrix that puts it in place. */
type Sprite = (context: Context2D, matrix: Matrix) => void;

/** Renders frames on a canvas. Each drawing is rasterised once, and from then on only copied. */
export function createRenderer(canvas: HTMLCanvasElement | OffscreenCanvas): Render {
  const context = (canvas as OffscreenCanvas).getContext('2d', { alpha: false });
  const sprites = new Map<number, Sprite>();

  return ({ width, height, scale, added, removed, commands }) => {
    if (!context) return;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    for (const id of removed) sprites.delete(id);
    for (const [id, drawing] of added) sprites.set(id, createSprite(drawing, scale));

    for (let at = 0; at < commands.length; at += COMMAND_LENGTH) {
      const [id = 0, opacity = 1, a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = commands.slice(
        at,
        at + COMMAND_LENGTH,
      );
      context.globalAlpha = opacity;
      sprites.get(id)?.(context, [a, b, c, d, e, f]);
    }
  };
}

function createSprite(
  { box: [x, y, width, height], shapes, isOpaque }: Drawing,
  scale: number,
): Sprite {
  const paths = shapes.map((shape) => ({ shape, path: new Path2D(shape.d) }));
  const paintShapes: Sprite = (context, matrix) => {
    context.setTransform(...matrix);
    context.scale(scale, scale);
    for (const { shape, path } of paths) paintShape(context, shape, path);
  };

  // On whole pixels, so that drawings which lie side by side meet with no seam.
  const [left, top] = [Math.floor(x * scale), Math.floor(y * scale)];
  const across = Math.ceil((x + width) * scale) - left;
  const down = Math.ceil((y + height) * scale) - top;
  if (across * down > MAX_SPRITE_PIXELS) return paintShapes;

  const bitmaps: ImageBitmap[] = [];
  function bitmapAt(phaseX: number, phaseY: number): ImageBitmap {
    const known = bitmaps[phaseX * PHASES + phaseY];
    if (known) return known;
    const canvas = new OffscreenCanvas(across + Math.sign(phaseX), down + Math.sign(phaseY));
    const context = canvas.getContext('2d', { alpha: !isOpaque });
    if (context) paintShapes(context, [1, 0, 0, 1, phaseX / PHASES - left, phaseY / PHASES - top]);
    return (bitmaps[phaseX * PHASES + phaseY] = canvas.transferToImageBitmap());
  }

  return (context, matrix) => {
    const [a, b, c, d, e, f] = matrix;
    if (a !== 1 || b !== 0 || c !== 0 || d !== 1) {
      context.setTransform(...matrix);
      context.drawImage(bitmapAt(0, 0), left, top);
      return;
    }
    // A copy between pixels is blurred, and slow with no GPU. So each subpixel offset has a bitmap.
    const [u, v] = [Math.round(e * PHASES), Math.round(f * PHASES)];
    const [column, row] = [Math.floor(u / PHASES), Math.floor(v / PHASES)];
    context.resetTransform();
    context.drawImage(bitmapAt(u - column * PHASES, v - row * PHASES), column + left, row + top);
  };
}

function paintShape(context: Context2D, shape: Shape, path: Path2D): void {
  const { fill, stroke, width = 1, dashes = [], isCutSquare, transform } = shape;
  context.save();
  if (transform) context.transform(...transform);
  if (fill) {
    context.fillStyle = styleOf(context, fill);
    context.fill(path);
  }
  if (stroke) {
    context.strokeStyle = styleOf(context, stroke);
    context.lineWidth = width;
    context.lineJoin = 'round';
    context.lineCap = isCutSquare ? 'butt' : 'round';
    context.setLineDash(dashes);
    context.stroke(path);
  }
  context.restore();
}

function styleOf(context: Context2D, paint: Paint): string | CanvasGradient {
  if (typeof paint === 'string') return paint;
  const [[x0, y0, r0 = 0], [x1, y1, r1]] = [paint.from, paint.to];
  const gradient =
    r1 === undefined
      ? context.createLinearGradient(x0, y0, x1, y1)
      : context.createRadialGradient(x0, y0, r0, x1, y1, r1);
  for (const [offset, colour] of paint.stops) gradient.addColorStop(offset, colour);
  return gradient;
}
