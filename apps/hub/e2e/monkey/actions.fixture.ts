import { Random } from '@games/core/kit';
import { expect, LAPTOP, PHONE, SIDEWAYS } from '../hub.fixture.ts';

/** Keeps the monkey on the game's page, and makes the seeds of its new games follow from its own. */
export async function confine(page, seed) {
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

const PLAY_KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space', 'Enter'];
const OTHER_KEYS = [...'wasdbhpuqenxr1230+-?', 'Shift+U', 'Control+z', 'Escape', 'Tab', 'Delete'];
// The inspector has so many buttons that they would take most presses.
const CONTROLS = ':is(button:enabled, label, summary):not(.hub-inspection *)';
const SIZES = [PHONE.viewport, SIDEWAYS.viewport, LAPTOP.viewport, { width: 768, height: 1024 }];

const loaded = (page) => expect(page.locator('[data-game][data-state]')).toBeVisible();

const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

async function onBoard(page, random) {
  const [across, down] = [random.below(100) / 100, random.below(100) / 100];
  const { x, y, width, height } = await page.evaluate(() =>
    document.querySelector('.gh-stage').getBoundingClientRect().toJSON(),
  );
  return [Math.round(x + across * width), Math.round(y + down * height)];
}

async function pressKeys({ page, random, log }, count) {
  const keys = Array.from({ length: count }, () => random.pick(PLAY_KEYS));
  for (const key of log(keys)) await page.keyboard.press(key);
}

/** Runs in the page. Returns the name and position of one of the visible controls. */
function findControl([selector, index]) {
  const scope = document.querySelector('dialog:modal') ?? document;
  const controls = [...scope.querySelectorAll(selector)].filter((each) =>
    each.checkVisibility({ visibilityProperty: true }),
  );
  const control = controls[index % controls.length];
  if (!control) return undefined;
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { name: control.ariaLabel ?? control.textContent, at: [x + width / 2, y + height / 2] };
}

async function press({ page, random, log }, selector, index = random.below(1e6)) {
  const control = await page.evaluate(findControl, [selector, index]);
  if (!control) return;
  log(control.name);
  await page.mouse.click(...control.at);
  await expect(page.locator('.gh-sheet').getByText('Loading…')).toHaveCount(0);
}

/** Each logs what it is about to do. None waits for the game to respond. */
const ACTIONS = {
  play: (monkey) => pressKeys(monkey, 1 + monkey.random.below(5)),
  mash: (monkey) => pressKeys(monkey, 40),
  key: ({ page, random, log }) => page.keyboard.press(log(random.pick(OTHER_KEYS))),
  async hold({ page, random, log }) {
    const key = log(random.pick(PLAY_KEYS));
    for (let repeat = 0; repeat < 3; repeat++) {
      await page.keyboard.down(key);
      await frames(page, 4);
    }
    await page.keyboard.up(key);
  },
  press: (monkey) => press(monkey, CONTROLS),
  /** One of the game's modes, sizes or difficulties. */
  async choose(monkey) {
    await press(monkey, '.gh-subtitle > button');
    await press(monkey, '.gh-sheet-body button:enabled');
  },
  async menu(monkey) {
    await press(monkey, '.gh-actions > [aria-haspopup]');
    await press(monkey, ':is(.gh-menu, .gh-menu > .gh-host) > button');
  },
  close: (monkey) => press(monkey, 'dialog [aria-label=Close], .gh-pause button'),
  async tap({ page, random, log }) {
    const at = log(await onBoard(page, random));
    for (let left = random.below(2); left >= 0; left--) await page.touchscreen.tap(...at);
  },
  async drag({ page, random, log }) {
    const [from, to] = log([await onBoard(page, random), await onBoard(page, random)]);
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
    await page.mouse.up();
  },
  wait: ({ page, random, log }) => frames(page, log(1 + random.below(30))),
  resize: ({ page, random, log }) => page.setViewportSize(log(random.pick(SIZES))),
  async hide({ page }) {
    await page.evaluate(() => window.setHidden(true));
    await frames(page, 2);
    await page.evaluate(() => window.setHidden(false));
  },
  async reload({ page }) {
    await page.reload();
    await loaded(page);
  },
  async back({ page }) {
    await page.goBack();
    await page.goForward();
    await loaded(page);
  },
};

/** How often each is chosen, where that is not 1. */
const WEIGHTS = {
  press: 9,
  menu: 6,
  play: 10,
  key: 6,
  tap: 5,
  close: 5,
  choose: 2,
  drag: 2,
  wait: 2,
};
const WEIGHTED_NAMES = Object.keys(ACTIONS).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name));

/** Does one thing at random, and adds it to `steps`. */
export async function doRandomAction(page, random, steps) {
  const name = random.pick(WEIGHTED_NAMES);
  const index = steps.push(name) - 1;
  function log(detail) {
    steps[index] += ` ${JSON.stringify(detail)}`;
    return detail;
  }
  await ACTIONS[name]({ page, random, log });
}
