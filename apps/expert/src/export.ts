// Prunes and quantises a checkpoint, and writes the weights that `@games/2048/expert` fetches.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { load } from './checkpoint.ts';
import { encode } from './encode.ts';
import { createLearner } from './learner.ts';
import { prune } from './prune.ts';

const MOST_BYTES = 8_000_000;

const { values } = parseArgs({
  options: {
    checkpoint: { type: 'string', default: 'expert.checkpoint' },
    keep: { type: 'string', default: '7.2e6' },
    step: { type: 'string', default: '64' },
    out: {
      type: 'string',
      default: join(import.meta.dirname, '../../../packages/2048/src/expert/weights.bin'),
    },
  },
});
const [keep, step] = [Number(values.keep), Number(values.step)];
if (!(keep > 0 && step > 0)) throw new Error('--keep and --step must be numbers above 0.');

const { learner } = load(values.checkpoint, await createLearner());
const file = encode(prune(learner, keep, step), step);
if (file.length > MOST_BYTES) throw new Error(`${file.length} bytes are too many. Lower --keep.`);
writeFileSync(values.out, file);
console.log(`Wrote ${file.length} bytes to ${values.out}.`);
