import type { Drawing, Matrix, Paint, Shape } from './drawing.ts';

/** One frame, with all that the press must know to print it. */
export interface RenderFrame {
  /** In the screen's pixels. */
  width: number;
  height: number;
  /** Pixels to a unit of a drawing. */
  scale: number;
  /** Drawings that the press has not seen, or has been told to forget. */
  fresh: [id: number, drawing: Drawing][];
  forgotten: number[];
  /** From back to front, covering the whole canvas: a drawing's id, its opacity and the six numbers of its matrix. */
  stamps: number[];
}

const STAMP_LENGTH = 8;
/** A drawing of more pixels is traced each time, and not kept. */
const LARGEST_PLATE = 8_000_000;
/** A drawing that is only moved is placed to a pixel divided by this. */
const PHASES = 3;

type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
/** Prints one drawing, with the matrix that puts it in place. */
type Sprite = (pen: Pen, matrix: Matrix) => void;

/** Prints sheets on a canvas. Each drawing is traced once, and from then on only copied. */
export function createRenderer(
  canvas: HTMLCanvasElement | OffscreenCanvas,
): (sheet: RenderFrame) => void {
  const pen = (canvas as OffscreenCanvas).getContext('2d', { alpha: false });
  const plates = new Map<number, Sprite>();

  return ({ width, height, scale, fresh, forgotten, stamps }) => {
    if (!pen) return;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    for (const id of forgotten) plates.delete(id);
    for (const [id, drawing] of fresh) plates.set(id, createSprite(drawing, scale));

    for (let at = 0; at < stamps.length; at += STAMP_LENGTH) {
      const [id = 0, opacity = 1, a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = stamps.slice(
        at,
        at + STAMP_LENGTH,
      );
      pen.globalAlpha = opacity;
      plates.get(id)?.(pen, [a, b, c, d, e, f]);
    }
  };
}

function createSprite(
  { box: [x, y, width, height], shapes, isOpaque }: Drawing,
  scale: number,
): Sprite {
  const paths = shapes.map((shape) => ({ shape, path: new Path2D(shape.d) }));
  const traceAll: Sprite = (pen, matrix) => {
    pen.setTransform(...matrix);
    pen.scale(scale, scale);
    for (const { shape, path } of paths) trace(pen, shape, path);
  };

  // On whole pixels, so that drawings which lie side by side meet with no seam.
  const [left, top] = [Math.floor(x * scale), Math.floor(y * scale)];
  const across = Math.ceil((x + width) * scale) - left;
  const down = Math.ceil((y + height) * scale) - top;
  if (across * down > LARGEST_PLATE) return traceAll;

  const bitmaps: ImageBitmap[] = [];
  function bitmapAt(phaseX: number, phaseY: number): ImageBitmap {
    const known = bitmaps[phaseX * PHASES + phaseY];
    if (known) return known;
    const canvas = new OffscreenCanvas(across + Math.sign(phaseX), down + Math.sign(phaseY));
    const pen = canvas.getContext('2d', { alpha: !isOpaque });
    if (pen) traceAll(pen, [1, 0, 0, 1, phaseX / PHASES - left, phaseY / PHASES - top]);
    return (bitmaps[phaseX * PHASES + phaseY] = canvas.transferToImageBitmap());
  }

  return (pen, matrix) => {
    const [a, b, c, d, e, f] = matrix;
    if (a !== 1 || b !== 0 || c !== 0 || d !== 1) {
      pen.setTransform(...matrix);
      pen.drawImage(bitmapAt(0, 0), left, top);
      return;
    }
    // A copy between pixels is blurred, and slow with no GPU. So one is traced for each phase.
    const [u, v] = [Math.round(e * PHASES), Math.round(f * PHASES)];
    const [column, row] = [Math.floor(u / PHASES), Math.floor(v / PHASES)];
    pen.resetTransform();
    pen.drawImage(bitmapAt(u - column * PHASES, v - row * PHASES), column + left, row + top);
  };
}

function trace(pen: Pen, shape: Shape, path: Path2D): void {
  const { fill, stroke, width = 1, dashes = [], isCutSquare, transform } = shape;
  pen.save();
  if (transform) pen.transform(...transform);
  if (fill) {
    pen.fillStyle = inkOf(pen, fill);
    pen.fill(path);
  }
  if (stroke) {
    pen.strokeStyle = inkOf(pen, stroke);
    pen.lineWidth = width;
    pen.lineJoin = 'round';
    pen.lineCap = isCutSquare ? 'butt' : 'round';
    pen.setLineDash(dashes);
    pen.stroke(path);
  }
  pen.restore();
}

function inkOf(pen: Pen, paint: Paint): string | CanvasGradient {
  if (typeof paint === 'string') return paint;
  const [[x0, y0, r0 = 0], [x1, y1, r1]] = [paint.from, paint.to];
  const gradient =
    r1 === undefined
      ? pen.createLinearGradient(x0, y0, x1, y1)
      : pen.createRadialGradient(x0, y0, r0, x1, y1, r1);
  for (const [offset, colour] of paint.stops) gradient.addColorStop(offset, colour);
  return gradient;
}
