import type { Drawing, Paint, Shape } from './drawing.ts';

/** One frame, with all that the press must know to print it. */
export interface Sheet {
  /** In the screen's pixels. */
  width: number;
  height: number;
  /** Pixels to a unit of a drawing. */
  scale: number;
  /** Drawings that the press has not seen, or has been told to forget. */
  fresh: [id: number, drawing: Drawing][];
  forgotten: number[];
  /** From back to front: a drawing's id, its opacity and the six numbers of its matrix. */
  stamps: number[];
}

export const STAMP_LENGTH = 8;
/** A drawing of more pixels is traced each time, and not kept. */
const LARGEST_PLATE = 8_000_000;

type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
type Plate = (pen: Pen) => void;

/** Prints sheets on a canvas. Each drawing is traced once, and from then on only copied. */
export function createPress(canvas: HTMLCanvasElement | OffscreenCanvas): (sheet: Sheet) => void {
  const pen = (canvas as OffscreenCanvas).getContext('2d', { alpha: false });
  const plates = new Map<number, Plate>();

  return ({ width, height, scale, fresh, forgotten, stamps }) => {
    if (!pen) return;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    for (const id of forgotten) plates.delete(id);
    for (const [id, drawing] of fresh) plates.set(id, engrave(drawing, scale));

    // This also drops what is left of an earlier sheet, if that has not reached the screen yet.
    pen.reset();
    for (let at = 0; at < stamps.length; at += STAMP_LENGTH) {
      const [id = 0, opacity = 1, a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = stamps.slice(
        at,
        at + STAMP_LENGTH,
      );
      pen.globalAlpha = opacity;
      pen.setTransform(a, b, c, d, e, f);
      plates.get(id)?.(pen);
    }
  };
}

function engrave({ box: [x, y, width, height], shapes, isOpaque }: Drawing, scale: number): Plate {
  const paths = shapes.map((shape) => ({ shape, path: new Path2D(shape.d) }));
  const traceAll: Plate = (pen) => {
    pen.scale(scale, scale);
    for (const { shape, path } of paths) trace(pen, shape, path);
  };

  // On whole pixels, so that drawings which lie side by side meet with no seam.
  const [left, top] = [Math.floor(x * scale), Math.floor(y * scale)];
  const across = Math.max(1, Math.ceil((x + width) * scale) - left);
  const down = Math.max(1, Math.ceil((y + height) * scale) - top);
  if (across * down > LARGEST_PLATE) return traceAll;

  const sheet = new OffscreenCanvas(across, down);
  const own = sheet.getContext('2d', { alpha: !isOpaque });
  if (!own) return traceAll;
  own.translate(-left, -top);
  traceAll(own);
  const bitmap = sheet.transferToImageBitmap();
  return (pen) => {
    pen.drawImage(bitmap, left, top);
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
