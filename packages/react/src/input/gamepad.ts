import { combineCleanups, listen } from '../listeners.ts';
import { connectedGamepads } from './connected-gamepads.ts';
import { directionOf, VECTORS, type Direction } from './keys.ts';

/** The standard mapping's buttons, by their names on an Xbox pad. */
const BUTTONS = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  lb: 4,
  rb: 5,
  view: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

export type GamepadButton = keyof typeof BUTTONS;

// As shares of the stick's reach.
const DEAD_ZONE = 0.5;
/** The stick must come back further than it went out, or a thumb at the edge would press twice. */
const RELEASE_ZONE = 0.35;
/** A direction lasts until the stick is this far from it, in radians, which is past the diagonal. */
const WIDEST = 1;

/** All the gamepads at one moment, as if they were one. */
export interface GamepadState {
  buttons: GamepadButton[];
  /** The left stick, outside its dead zone. The angle is in radians, clockwise from right. */
  stick?: { angle: number; direction: Direction };
}

type Pad = Pick<Gamepad, 'buttons' | 'axes'>;

export function readGamepads(pads: Pad[], before?: GamepadState): GamepadState {
  const buttons = (Object.keys(BUTTONS) as GamepadButton[]).filter((button) =>
    pads.some((pad) => pad.buttons[BUTTONS[button]]?.pressed),
  );
  const sticks = pads.map((pad) => stickOf(pad, before?.stick?.direction));
  return { buttons, stick: sticks.find(Boolean) };
}

function stickOf({ axes: [x = 0, y = 0] }: Pad, held?: Direction): GamepadState['stick'] {
  const tilt = Math.hypot(x, y);
  const angle = Math.atan2(y, x);
  if (held && tilt >= RELEASE_ZONE) {
    const [across, down] = VECTORS[held];
    if (x * across + y * down > tilt * Math.cos(WIDEST)) return { angle, direction: held };
  }
  return tilt < DEAD_ZONE ? undefined : { angle, direction: directionOf(x, y) };
}

/** Calls `onFrame` while there are gamepads, and once more when the last has gone. Returns a function that stops. */
export function pollGamepads(
  view: Window,
  onFrame: (pads: Gamepad[], now: number) => void,
): () => void {
  let frame: number | undefined;

  function poll(now: number): void {
    const pads = connectedGamepads(view);
    frame = pads.length > 0 ? view.requestAnimationFrame(poll) : undefined;
    onFrame(pads, now);
  }

  function start(): void {
    if (connectedGamepads(view).length > 0) frame ??= view.requestAnimationFrame(poll);
  }

  start();
  return combineCleanups(listen(view, { gamepadconnected: start }), () => {
    if (frame !== undefined) view.cancelAnimationFrame(frame);
  });
}
