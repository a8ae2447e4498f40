import { Random } from '@games/core/kit';

/** Keeps the monkey on the game's page, and makes the seeds of its new games follow from its own. */
export async function cage(page, seed) {
  // With a listener, no file dialog opens.
  page.on('filechooser', () => undefined);
  await page.addInitScript(
    (start) => {
      window.open = () => null;
      addEventListener('click', (event) => {
        if (event.target.closest('a[href]')) event.preventDefault();
      });

      const MODULUS = 2 ** 31 - 1;
      let state;
      // Sound draws numbers too, whenever it has loaded, so each input starts from a known state.
      function reseed() {
        state = (Number(sessionStorage.getItem('monkey') ?? start) * 16_807) % MODULUS;
        sessionStorage.setItem('monkey', state);
      }
      reseed();
      for (const type of ['keydown', 'click']) addEventListener(type, reseed, true);
      Math.random = () => (state = (state * 48_271) % MODULUS) / MODULUS;

      // A browser under test never hides a tab.
      window.setHidden = (isHidden) => {
        Object.defineProperties(document, {
          hidden: { value: isHidden, configurable: true },
          visibilityState: { value: isHidden ? 'hidden' : 'visible', configurable: true },
        });
        dispatchEvent(new Event(isHidden ? 'blur' : 'focus'));
        document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
      };
    },
    1 + Random.fromSeed(seed).below(1e9),
  );
}
