import { field, type Place, type Point, type State } from '@games/bubble-jam';
import type { Drawing, DrawList, Size } from '../../../kit/index.ts';
import type { Stand, Table } from '../art/background.ts';

/** The field's orientation on the screen. Its size is in the field's units. */
export interface View extends Size {
  /** In radians, clockwise. */
  turn: number;
  /** Where a point of the field is shown. */
  show(point: Point): Point;
  /** A track's direction on the screen, in radians. */
  heading(place: Place): number;
}

const { width, height } = field;

export const LANDSCAPE: View = {
  width,
  height,
  turn: 0,
  show: ({ x, y }) => ({ x, y }),
  heading: ({ dx, dy }) => Math.atan2(dy, dx),
};

/** A quarter turn, so that the field fills a phone that is held upright. */
const PORTRAIT: View = {
  width: height,
  height: width,
  turn: Math.PI / 2,
  show: ({ x, y }) => ({ x: height - y, y: x }),
  heading: ({ dx, dy }) => Math.atan2(dx, -dy),
};

export const viewFor = (size: Size): View => (size.height > size.width ? PORTRAIT : LANDSCAPE);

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

/** The art of a world after the Kitchen. */
export interface World {
  tableFor: (level: number) => Table;
  /** Lies over a sugared marble. */
  sugar: Drawing;
  /** Ends an aiming guide at a wasp. */
  blocked: Drawing;
  standFor: (state: State, view: View) => Stand;
  paintLifebelt: (context: PaintContext) => void;
  paintWasps: (context: PaintContext) => void;
}

/** What the paint functions share during one frame. */
export interface PaintContext {
  drawList: DrawList;
  view: View;
  world: World | undefined;
  /** Where the cannon is shown. */
  cannon: Point;
  state: State;
  /** The state a tick earlier, and the progress from there to `state`, from 0 to 1. */
  before: State;
  progress: number;
  /** In milliseconds, on the game's clock. */
  now: number;
  isReducedMotion: boolean;
}

export const lerp = (from: number, to: number, progress: number): number =>
  from + (to - from) * progress;

export const between = (from: Point, to: Point, progress: number): Point => ({
  x: lerp(from.x, to.x, progress),
  y: lerp(from.y, to.y, progress),
});

/** Goes from 0 to 1 and back once in `period`. With reduced motion it stays at 1. */
export const pulse = ({ now, isReducedMotion }: PaintContext, period: number): number =>
  isReducedMotion ? 1 : 0.5 + 0.5 * Math.sin((2 * Math.PI * now) / period);
