/** Gives the pages to come a gamepad. Returns a function that taps one of its buttons. */
export async function plugGamepad(page) {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    const frame = () => new Promise(requestAnimationFrame);
    navigator.getGamepads = () => [{ mapping: 'standard', buttons, axes: [0, 0] }];
    globalThis.tap = async (index) => {
      for (const pressed of [true, false]) {
        buttons[index].pressed = pressed;
        await frame().then(frame);
      }
    };
  });
  return (index) => page.evaluate((button) => globalThis.tap(button), index);
}
