import type { Cell } from '../types.ts';

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Stretches `bounds` to take in a cell. */
export function stretch(bounds: Bounds, x: number, y: number): void {
  bounds.left = Math.min(bounds.left, x);
  bounds.top = Math.min(bounds.top, y);
  bounds.right = Math.max(bounds.right, x);
  bounds.bottom = Math.max(bounds.bottom, y);
}

/** The spot some strides on. With `*`, 0 strides back are -0, and engines fall back on floats. */
export const along = (spot: number, count: number, stride: number): number =>
  spot + Math.imul(count, stride);

/** A rectangle of the board, whose cells are numbered in reading order. Such a number is a spot. */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly #left: number;
  readonly #top: number;
  /** A long chain names the same cells again and again. */
  #cells: (Cell | undefined)[] | undefined;

  constructor({ left, top, right, bottom }: Bounds, margin: number) {
    this.#left = left - margin;
    this.#top = top - margin;
    this.width = right - left + 1 + 2 * margin;
    this.height = bottom - top + 1 + 2 * margin;
  }

  spotOf(x: number, y: number): number {
    return (y - this.#top) * this.width + x - this.#left;
  }

  xOf(spot: number): number {
    return this.#left + (spot % this.width);
  }

  yOf(spot: number): number {
    return this.#top + ((spot / this.width) | 0);
  }

  cellOf(spot: number): Cell {
    this.#cells ??= new Array<Cell | undefined>(this.width * this.height);
    return (this.#cells[spot] ??= { x: this.xOf(spot), y: this.yOf(spot) });
  }

  /** From one spot to the next, for the headings right, down, left and up, which are 0 to 3. */
  strideOf(heading: number): number {
    return (heading & 1 ? this.width : 1) * (heading & 2 ? -1 : 1);
  }

  holds({ left, top, right, bottom }: Bounds, margin: number): boolean {
    return (
      Math.min(left - this.#left, top - this.#top) >= margin &&
      Math.min(this.#left + this.width - right, this.#top + this.height - bottom) > margin
    );
  }
}
