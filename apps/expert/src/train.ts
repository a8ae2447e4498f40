// Trains the expert's network, or goes on from the checkpoint. Ctrl+C saves and stops.
import { existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { load, save } from './checkpoint.ts';
import { createLearner } from './learner.ts';
import { startTraining, trainOnce, type Episode } from './training.ts';

const LINE_MS = 60_000;
const LINES_PER_SAVE = 5;

const { values } = parseArgs({
  options: {
    checkpoint: { type: 'string', default: 'expert.checkpoint' },
    seed: { type: 'string', default: 'training' },
    moves: { type: 'string', default: '1e9' },
  },
});
const moves = Number(values.moves);
if (!(moves > 0)) throw new Error('--moves must be a number above 0.');

const learner = await createLearner();
const training = existsSync(values.checkpoint)
  ? load(values.checkpoint, learner)
  : startTraining(learner, values.seed);
const { progress } = training;
const interrupted = new AbortController();
process.on('SIGINT', () => {
  interrupted.abort();
});
const isDone = (): boolean => interrupted.signal.aborted || progress.moves >= moves;

function describe(episodes: readonly Episode[], from: number): string {
  const some = episodes.filter((episode) => episode.from === from);
  const share = some.filter(({ isWon }) => isWon).length / Math.max(some.length, 1);
  return `from ${from}: ${(100 * share).toFixed(1)}%`;
}

for (let line = 1; !isDone(); line++) {
  const [startedAt, movesBefore] = [performance.now(), progress.moves];
  const episodes: Episode[] = [];
  while (!isDone() && performance.now() - startedAt < LINE_MS) {
    episodes.push(trainOnce(training));
    await setImmediate();
  }
  const speed = (progress.moves - movesBefore) / (performance.now() - startedAt) / 1000;
  const wins = [0, 8192, 12_288, 14_336].map((from) => describe(episodes, from));
  const done = `${(progress.moves / 1e6).toFixed(0)}M of ${moves / 1e6}M moves`;
  console.log(`${done}, ${speed.toFixed(2)}M a second. Made 16384 ${wins.join(', ')}`);
  if (isDone() || line % LINES_PER_SAVE === 0) save(values.checkpoint, training);
}
