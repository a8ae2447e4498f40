// Trains the expert's network, or goes on from the checkpoint. Ctrl+C saves and stops.
import { existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { load, save } from './checkpoint.ts';
import { createLearner } from './learner.ts';
import { PHASE_MARGIN, startTraining, trainOnce, type Episode } from './training.ts';

const LINE_MS = 60_000;
const LINES_PER_SAVE = 10;

const { values } = parseArgs({
  options: {
    checkpoint: { type: 'string', default: 'expert.checkpoint' },
    seed: { type: 'string', default: 'training' },
    optimism: { type: 'string', default: '0' },
    moves: { type: 'string', default: '2e10' },
  },
});
const [moves, optimism] = [Number(values.moves), Number(values.optimism)];
if (!(moves > 0 && optimism >= 0)) throw new Error('--moves and --optimism must be numbers.');

const learner = await createLearner();
const training = existsSync(values.checkpoint)
  ? load(values.checkpoint, learner)
  : startTraining(learner, values.seed, optimism);
const { progress } = training;
const interrupted = new AbortController();
process.on('SIGINT', () => {
  interrupted.abort();
});
const isDone = (): boolean => interrupted.signal.aborted || progress.moves >= moves;

/** The share of the episodes from a phase whose tiles came to this sum. */
function reached(episodes: readonly Episode[], phase: number, sum: number): string {
  const started = episodes.filter((episode) => episode.phase === phase);
  const count = started.filter((episode) => episode.sum >= sum).length;
  return `${((100 * count) / Math.max(started.length, 1)).toFixed(1)}%`;
}

for (let line = 1; !isDone(); line++) {
  const [startedAt, movesBefore] = [performance.now(), progress.moves];
  const episodes: Episode[] = [];
  while (!isDone() && performance.now() - startedAt < LINE_MS) {
    episodes.push(trainOnce(training));
    await setImmediate();
  }
  const speed = (progress.moves - movesBefore) / (performance.now() - startedAt) / 1000;
  console.log(
    [
      `${(progress.moves / 1e6).toFixed(0)}M of ${moves / 1e6}M moves, ${speed.toFixed(2)}M a second`,
      `from 0 to 8192: ${reached(episodes, 0, 8192)}, to 16384: ${reached(episodes, 0, 16_384 + PHASE_MARGIN)}`,
      `from 12288 to 16384: ${reached(episodes, 3, 16_384 + PHASE_MARGIN)}`,
      `from 16384 to 24576: ${reached(episodes, 4, 24_576)}, to 32768: ${reached(episodes, 4, 32_768)}`,
    ].join(' · '),
  );
  if (isDone() || line % LINES_PER_SAVE === 0) save(values.checkpoint, training);
}
