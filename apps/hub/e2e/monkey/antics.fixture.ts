import { expect, LAPTOP, PHONE, SIDEWAYS } from '../hub.fixture.ts';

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

async function drum({ page, random, note }, count) {
  const keys = Array.from({ length: count }, () => random.pick(PLAY_KEYS));
  for (const key of note(keys)) await page.keyboard.press(key);
}

/** Runs in the page. Gives the name and the place of one of the controls that are within reach. */
function findControl([selector, lot]) {
  const scope = document.querySelector('dialog:modal') ?? document;
  const controls = [...scope.querySelectorAll(selector)].filter((each) =>
    each.checkVisibility({ visibilityProperty: true }),
  );
  const control = controls[lot % controls.length];
  if (!control) return undefined;
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { name: control.ariaLabel ?? control.textContent, at: [x + width / 2, y + height / 2] };
}

async function press({ page, random, note }, selector, lot = random.below(1e6)) {
  const control = await page.evaluate(findControl, [selector, lot]);
  if (!control) return;
  note(control.name);
  await page.mouse.click(...control.at);
  await expect(page.locator('.gh-sheet').getByText('Loading…')).toHaveCount(0);
}

/** Each notes what it is about to do. None waits for the game to answer. */
const ANTICS = {
  play: (monkey) => drum(monkey, 1 + monkey.random.below(5)),
  frenzy: (monkey) => drum(monkey, 40),
  key: ({ page, random, note }) => page.keyboard.press(note(random.pick(OTHER_KEYS))),
  async hold({ page, random, note }) {
    const key = note(random.pick(PLAY_KEYS));
    for (let repeat = 0; repeat < 3; repeat++) {
      await page.keyboard.down(key);
      await frames(page, 4);
    }
    await page.keyboard.up(key);
  },
  press: (monkey) => press(monkey, CONTROLS),
  /** The first sheet has the game's modes, sizes or difficulties. */
  async choose(monkey) {
    await press(monkey, '.gh-tools [aria-haspopup]', 0);
    await press(monkey, '.gh-sheet-body button:enabled');
  },
  close: (monkey) => press(monkey, 'dialog [aria-label=Close], .gh-pause button'),
  async tap({ page, random, note }) {
    const at = note(await onBoard(page, random));
    for (let left = random.below(2); left >= 0; left--) await page.touchscreen.tap(...at);
  },
  async drag({ page, random, note }) {
    const [from, to] = note([await onBoard(page, random), await onBoard(page, random)]);
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 2 });
    await page.mouse.up();
  },
  look: ({ page, random, note }) => frames(page, note(1 + random.below(30))),
  resize: ({ page, random, note }) => page.setViewportSize(note(random.pick(SIZES))),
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

/** How often each is chosen, where that is more than the least. */
const WEIGHTS = { press: 14, play: 10, key: 6, tap: 5, close: 5, choose: 2, drag: 2, look: 2 };
const LOTS = Object.keys(ANTICS).flatMap((name) => Array(WEIGHTS[name] ?? 1).fill(name));

/** Does one thing at random, and adds it to `steps`. */
export async function fool(page, random, steps) {
  const name = random.pick(LOTS);
  const index = steps.push(name) - 1;
  function note(detail) {
    steps[index] += ` ${JSON.stringify(detail)}`;
    return detail;
  }
  await ANTICS[name]({ page, random, note });
}
