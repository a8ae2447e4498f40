import { field, type Place, type Point } from '@games/bubble-jam';
import type { Size } from '../../../kit/index.ts';

/** How the field lies on the screen. Its size is in the field's units. */
export interface View extends Size {
  /** In radians, clockwise. */
  turn: number;
  /** Where a point of the field is shown. */
  show(point: Point): Point;
  /** The way that a track runs on the screen, in radians. */
  heading(place: Place): number;
}

const { width, height } = field;

export const LEVEL: View = {
  width,
  height,
  turn: 0,
  show: ({ x, y }) => ({ x, y }),
  heading: ({ dx, dy }) => Math.atan2(dy, dx),
};

/** A quarter turn, so that the field fills a phone that is held upright. */
const UPRIGHT: View = {
  width: height,
  height: width,
  turn: Math.PI / 2,
  show: ({ x, y }) => ({ x: height - y, y: x }),
  heading: ({ dx, dy }) => Math.atan2(dx, -dy),
};

export const viewFor = (size: Size): View => (size.height > size.width ? UPRIGHT : LEVEL);

export const middleOf = (view: View): Point => ({ x: view.width / 2, y: view.height / 2 });

export const toward = (from: Point, radians: number, distance: number): Point => ({
  x: from.x + Math.cos(radians) * distance,
  y: from.y + Math.sin(radians) * distance,
});

const TENTHS = 3600;

/** A move's angle in radians on the field. */
export const radiansOf = (angle: number): number => (2 * Math.PI * angle) / TENTHS;

export const angleOf = (radians: number): number =>
  ((Math.round((radians * TENTHS) / (2 * Math.PI)) % TENTHS) + TENTHS) % TENTHS;
