// Earlier releases kept a run's time and not its medal, which takes the shaft's par to tell.
import { medalTimes, rules } from '@games/dig';
import { createActor, type Actor } from 'xstate';
import type { FindMedals } from '../../kit/index.ts';
import { parMachine } from './par.ts';
import { DIFFICULTY_NAMES } from './text.ts';

/** The runs that this page has found too slow, so that each end screen does not search them again. */
const tooSlow = new Set<string>();

const findMedals: FindMedals = (uncounted, onMedal) => {
  const versions = Array.from({ length: rules.version }, (_, index) => index + 1);
  const runs = Object.keys(DIFFICULTY_NAMES).flatMap((difficulty) => {
    const config = rules.parseConfig({ difficulty });
    return versions.flatMap((version) =>
      uncounted(rules.ranking(config, version)?.board ?? '').map((entry) => ({
        ...entry,
        config,
        version,
      })),
    );
  });

  const unchecked = runs.filter((run) => !tooSlow.has(JSON.stringify(run)));

  let search: Actor<typeof parMachine> | undefined;
  function checkNext(): void {
    const run = unchecked.shift();
    if (!run) return;
    const first = rules.start(run.config, run.seed, run.version);
    search = createActor(parMachine, { input: first });
    search.subscribe(({ status, context }) => {
      if (status !== 'done') return;
      const par = context.step?.value?.score;
      const times = par === undefined ? [] : medalTimes(first, par);
      if (times.some(([, slowest]) => run.score <= slowest)) onMedal(run.seed);
      else tooSlow.add(JSON.stringify(run));
      checkNext();
    });
    search.start();
  }
  checkNext();
  return () => search?.stop();
};

export default findMedals;
