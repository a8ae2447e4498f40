// MONKEY_SEED names the seed, MONKEY_RUNS counts the runs made from it, and MONKEY_STEPS their steps.
import { Random } from '@games/core/kit';
import { expect, PHONE, test } from '../hub.fixture.ts';
import { RULES } from '../replays.fixture.ts';
import { fool } from './antics.fixture.ts';
import { cage } from './cage.fixture.ts';
import { closeAll, insist, makeAMove } from './player.fixture.ts';
import { expectShownAsReplayed } from './readings.fixture.ts';

const { MONKEY_SEED = 'banana', MONKEY_RUNS = 1, MONKEY_STEPS = 50 } = process.env;
const SEEDS = Array.from({ length: Number(MONKEY_RUNS) }, (_, run) => MONKEY_SEED + (run || ''));
const STEPS = Number(MONKEY_STEPS);

test.use({ viewport: PHONE.viewport, hasTouch: true });
test.describe.configure({ timeout: 60_000 + 500 * STEPS });

/** A game catches what its parts throw, and shows one of these in their place. */
const problemShown = () => document.querySelector('.gh-problem, .gh-note[role=alert]')?.textContent;

/** The steps of the test under way. */
let steps;

test.afterEach(() => {
  const { title, status } = test.info();
  if (status !== 'passed') console.log([title, ...steps].join('\n  '));
});

for (const seed of SEEDS) {
  for (const id of Object.keys(RULES)) {
    test(`${id} outlasts MONKEY_SEED=${seed} MONKEY_STEPS=${STEPS}`, async ({ page, game }) => {
      steps = [];
      const random = Random.fromSeed(`${seed} ${id}`);
      const expectSound = () =>
        insist(async () => {
          await closeAll(page);
          await expectShownAsReplayed(page, id);
        });
      const errors = [];
      page.on('pageerror', ({ stack }) => errors.push(stack));
      await cage(page, seed);
      await page.goto('./');
      await game.open(`${id}/`);

      while (steps.length < STEPS) {
        await fool(page, random, steps);
        expect(await page.evaluate(problemShown)).toBeUndefined();
        expect(errors).toEqual([]);
      }

      await expectSound();
      await makeAMove(page, id);
      await expectSound();
      expect(errors).toEqual([]);
    });
  }
}
