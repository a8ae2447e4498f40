import type { Cell } from '@games/dig';
import type { Shape } from '../art/tiles.ts';
import type { Drawing } from './atlas.ts';
import { UNIT } from './outline.ts';

/** A drawing of more cells than this is too large to keep as a bitmap. */
const LARGEST_KEPT = 48;
/** Bitmaps are kept for this many drawings, which is more than one view holds. */
const MOST_KEPT = 200;

interface Effects {
  scale?: number;
  /** In radians. */
  turn?: number;
  opacity?: number;
}

const paths = new WeakMap<Shape, Path2D>();

function trace(pen: CanvasRenderingContext2D, shapes: Shape[]): void {
  pen.lineCap = pen.lineJoin = 'round';
  for (const shape of shapes) {
    const path = paths.get(shape) ?? new Path2D(shape.d);
    paths.set(shape, path);
    if (shape.fill) {
      pen.fillStyle = shape.fill;
      pen.fill(path);
    }
    if (shape.stroke) {
      pen.strokeStyle = shape.stroke;
      pen.lineWidth = shape.width ?? 1;
      pen.setLineDash(shape.dashes ?? []);
      pen.stroke(path);
    }
  }
}

/** A canvas that is drawn on in cells. Each drawing is traced once, and then only copied. */
export class Easel {
  readonly #pen: CanvasRenderingContext2D;
  readonly #bitmaps = new Map<Drawing, HTMLCanvasElement>();
  /** Device pixels to a cell. */
  #cell = 0;
  #origin: Cell = { x: 0, y: 0 };

  constructor(pen: CanvasRenderingContext2D) {
    this.#pen = pen;
  }

  /** In cells. */
  get size(): { width: number; height: number } {
    const { width, height } = this.#pen.canvas;
    return { width: width / this.#cell, height: height / this.#cell };
  }

  /** Gives the canvas a size in cells, and exactly one pixel for each of the screen's. */
  fit(cellPixels: number, columns: number, rows: number): void {
    const { canvas } = this.#pen;
    this.#cell = cellPixels * devicePixelRatio;
    canvas.width = 2 * Math.ceil((columns * this.#cell) / 2);
    canvas.height = Math.ceil(rows * this.#cell);
    const [width, height] = [canvas.width / devicePixelRatio, canvas.height / devicePixelRatio];
    canvas.style.width = `${width}px`;
    canvas.style.height = `${height}px`;
    canvas.style.marginLeft = `${-width / 2}px`;
    this.#bitmaps.clear();
  }

  /** @param origin The point of the shaft that is at the canvas's top left. */
  clear(origin: Cell): void {
    this.#origin = origin;
    this.#pen.clearRect(0, 0, this.#pen.canvas.width, this.#pen.canvas.height);
  }

  draw(drawing: Drawing, { x, y }: Cell, effects?: Effects): void {
    const pen = this.#pen;
    const cell = this.#cell;
    // Whole pixels make a plain copy, and all drawings share one rounding, so that none shivers.
    const left = Math.round(x * cell) - Math.round(this.#origin.x * cell);
    const top = Math.round(y * cell) - Math.round(this.#origin.y * cell);
    const bitmap = this.#bitmapOf(drawing);
    if (bitmap && !effects) {
      pen.drawImage(bitmap, left, top);
      return;
    }

    const { scale = 1, turn = 0, opacity = 1 } = effects ?? {};
    const [across, down] = [(drawing.width * cell) / 2, (drawing.height * cell) / 2];
    pen.save();
    pen.globalAlpha = opacity;
    pen.translate(left + across, top + down);
    pen.rotate(turn);
    pen.scale(scale, scale);
    pen.translate(-across, -down);
    if (bitmap) pen.drawImage(bitmap, 0, 0);
    else this.#trace(pen, drawing);
    pen.restore();
  }

  #trace(pen: CanvasRenderingContext2D, { shapes }: Drawing): void {
    pen.scale(this.#cell / UNIT, this.#cell / UNIT);
    trace(pen, shapes);
  }

  #bitmapOf(drawing: Drawing): HTMLCanvasElement | undefined {
    const known = this.#bitmaps.get(drawing);
    if (known || drawing.width * drawing.height > LARGEST_KEPT) return known;

    const bitmap = document.createElement('canvas');
    bitmap.width = Math.ceil(drawing.width * this.#cell);
    bitmap.height = Math.ceil(drawing.height * this.#cell);
    const pen = bitmap.getContext('2d');
    if (pen) this.#trace(pen, drawing);
    const [oldest] = this.#bitmaps.keys();
    if (oldest && this.#bitmaps.size >= MOST_KEPT) this.#bitmaps.delete(oldest);
    this.#bitmaps.set(drawing, bitmap);
    return bitmap;
  }
}
