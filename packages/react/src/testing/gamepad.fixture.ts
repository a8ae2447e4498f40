import { onTestFinished, vi } from 'vitest';
import { gamepadCode } from '../shell/devices.ts';
import { wait } from './mount.fixture.tsx';

// It would otherwise be asked for only once the code for sound had come.
await gamepadCode.load();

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
};
const FRAME = 17;

/** Gives `navigator` something that jsdom lacks, for one test. */
export function equip(name, value) {
  Object.defineProperty(navigator, name, { value, configurable: true });
  onTestFinished(() => Reflect.deleteProperty(navigator, name));
  return value;
}

export function plugIn() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const pad = { mapping: 'standard', buttons, axes: [0, 0] };
  const pads = [null, pad];
  const asked = equip(
    'getGamepads',
    vi.fn(() => pads),
  );
  window.dispatchEvent(new Event('gamepadconnected'));

  const set = (pressed) => (name) => {
    buttons[BUTTONS[name]].pressed = pressed;
    wait(FRAME);
  };
  const [down, up] = [set(true), set(false)];
  return {
    asked,
    down,
    up,
    tap: (...names) => names.forEach((name) => (down(name), up(name))),
    tilt(x, y) {
      pad.axes = [x, y];
      wait(FRAME);
    },
    unplug() {
      pads.pop();
      wait(FRAME);
    },
  };
}
