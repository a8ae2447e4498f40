/** The connected gamepads whose layout is known. */
export function gamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  } catch {
    // The browser has none, or the page's permissions policy forbids them.
    return [];
  }
}
