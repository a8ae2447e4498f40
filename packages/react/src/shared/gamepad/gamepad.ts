import { together } from '../listeners.ts';
import { wakeAudio } from '../sound/audio.ts';
import type { Cabinet } from '../use-arcade.ts';
import { gamepads } from './gamepads.ts';
import { strike, type Code, type Hold } from './keystroke.ts';
import { menuOf, steer } from './menu.ts';
import { poll } from './poll.ts';
import { read, type Control, type Reading } from './reading.ts';

export interface Layout {
  /** The key that each control presses, beside those that all games share. */
  keys: Partial<Record<Control, Code>>;
  /** Takes the stick's angle on the screen. Without it, the stick is a second d-pad. */
  point?: (angle: number) => void;
}

export const ARROWS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  up: 'ArrowUp',
  down: 'ArrowDown',
} as const;

const SHARED_KEYS: Layout['keys'] = { b: 'KeyU', y: 'KeyH', start: 'KeyP' };

/** In milliseconds, as on a keyboard, but slow enough to stop on a cell. */
const REPEAT = { after: 400, every: 110 };

/** Lets gamepads play a game, until the function that it gives is called. */
export function followGamepads(cabinet: Cabinet, { keys, point }: Layout): () => void {
  const { root, isHeld, hasFocus, focusPlay } = cabinet;
  const holds = new Map<Control, Hold & { due: number }>();
  // What is down already was pressed for something else.
  let last = read(gamepads());

  function press(control: Control): Hold {
    wakeAudio(cabinet.root, cabinet.isMuted);
    // A browser marks the focus only after a real key.
    root?.toggleAttribute('data-gamepad', true);
    const menu = menuOf(cabinet);
    const steered = menu && steer(cabinet, menu, control);
    const code = keys[control] ?? SHARED_KEYS[control];
    if (steered || !code) return steered ?? {};
    // The focus may have been left on a button, which would keep the key from the board.
    if (!menu) focusPlay();
    return strike(cabinet, code);
  }

  function releaseAllBut(down: Control[]): void {
    for (const [control, { release }] of holds) {
      if (down.includes(control)) continue;
      holds.delete(control);
      release?.();
    }
  }

  function onFrame(pads: Gamepad[], now: number): void {
    const before = last;
    last = read(pads, before);
    if (isHeld.current || !hasFocus()) {
      releaseAllBut([]);
      return;
    }

    const { stick } = last;
    const isPointing = point && stick && !menuOf(cabinet);
    if (isPointing && stick.angle !== before.stick?.angle) point(stick.angle);
    const controlsIn = (reading: Reading): Control[] =>
      reading.stick && !isPointing
        ? [...reading.buttons, reading.stick.direction]
        : reading.buttons;
    const down = controlsIn(last);

    releaseAllBut(down);
    for (const control of down) {
      const hold = holds.get(control);
      if (hold && now >= hold.due) {
        hold.due = now + REPEAT.every;
        hold.repeat?.();
      } else if (!hold && !controlsIn(before).includes(control)) {
        holds.set(control, { ...press(control), due: now + REPEAT.after });
      }
    }
  }

  return together(poll(onFrame), () => {
    releaseAllBut([]);
  });
}
