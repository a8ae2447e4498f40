import { listen, together } from '../listeners.ts';
import { gamepads } from './gamepads.ts';

/** Gives the gamepads at every frame while there are any, and once more when the last has gone. */
export function poll(onFrame: (pads: Gamepad[], now: number) => void): () => void {
  let frame: number | undefined;

  function look(now: number): void {
    const pads = gamepads();
    frame = pads.length > 0 ? requestAnimationFrame(look) : undefined;
    onFrame(pads, now);
  }

  function start(): void {
    if (gamepads().length > 0) frame ??= requestAnimationFrame(look);
  }

  start();
  return together(listen(window, { gamepadconnected: start }), () => {
    if (frame !== undefined) cancelAnimationFrame(frame);
  });
}
