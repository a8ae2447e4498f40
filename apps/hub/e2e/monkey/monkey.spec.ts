// MONKEY_SEED names the seed, MONKEY_RUNS counts the runs made from it, and MONKEY_STEPS their steps.
import { Random } from '@games/core/kit';
import { expect, PHONE, test } from '../hub.fixture.ts';
import { RULES } from '../replays.fixture.ts';
import { slowUnless } from '../slow.ts';
import { keepTranslated } from '../translator.fixture.ts';
import { confine, doRandomAction } from './actions.fixture.ts';
import { closeAll, expectShownAsReplayed, makeAMove, retry } from './checks.fixture.ts';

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
    test(
      `${id} survives MONKEY_SEED=${seed} MONKEY_STEPS=${STEPS}`,
      slowUnless(id === '2048'),
      async ({ page, game }) => {
        steps = [];
        const random = Random.fromSeed(`${seed} ${id}`);
        const expectConsistent = () =>
          retry(async () => {
            await closeAll(page);
            await expectShownAsReplayed(page, id);
          });
        const errors = [];
        page.on('pageerror', ({ stack }) => errors.push(stack));
        await confine(page, seed);
        await keepTranslated(page);
        await page.goto('./');
        await game.open(`${id}/`);

        while (steps.length < STEPS) {
          await doRandomAction(page, random, steps);
          expect(await page.evaluate(problemShown)).toBeUndefined();
          expect(errors).toEqual([]);
        }

        await expectConsistent();
        await makeAMove(page, id);
        await expectConsistent();
        expect(errors).toEqual([]);
      },
    );
  }
}
