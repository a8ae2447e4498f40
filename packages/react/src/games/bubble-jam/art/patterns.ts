// What the tables that are fetched later are made of.
import { placed, scatter, type Shape, type Size } from '../../../kit/index.ts';

/** Some shapes, and copies of them turned evenly about the origin. */
export const rosette = (count: number, shapes: Shape[], from = 0): Shape[] =>
  Array.from({ length: count }, (_, at) =>
    placed(shapes, { x: 0, y: 0 }, 1, from + (2 * Math.PI * at) / count),
  ).flat();

/** A path of `count` figures, spread over an area. */
export const strewn = (
  { width, height }: Size,
  count: number,
  salt: number,
  figure: (x: number, y: number) => string,
): string =>
  Array.from({ length: count }, (_, at) =>
    figure(
      Math.round(width * scatter(at + salt, 0.7549)),
      Math.round(height * scatter(at + salt, 0.5698)),
    ),
  ).join('');

/** A path of one figure for every step of some length, from just outside an area to beyond it. */
export const repeated = (
  { width, height }: Size,
  step: number,
  figure: (at: number, index: number) => string,
): string =>
  Array.from({ length: (width + height) / step + 2 }, (_, index) =>
    figure((index - 1) * step, index),
  ).join('');
