// A run on disk: a version, the length of its progress, the progress, and the learner's tables.
import { closeSync, openSync, readSync, renameSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { Learner } from './learner.ts';
import type { Progress, Training } from './training.ts';

const VERSION = 1;

const tablesOf = ({ sixes, fours, errors }: Learner): Float32Array[] => [sixes, fours, errors];

export function save(file: string, { progress, learner }: Training): void {
  const bytes = serialize(progress);
  const handle = openSync(`${file}.partial`, 'w');
  for (const part of [Uint32Array.of(VERSION, bytes.length), bytes, ...tablesOf(learner)]) {
    writeFileSync(handle, part);
  }
  closeSync(handle);
  renameSync(`${file}.partial`, file);
}

export function load(file: string, learner: Learner): Training {
  const handle = openSync(file, 'r');
  const read = <Part extends NodeJS.ArrayBufferView>(part: Part): Part => {
    if (readSync(handle, part) < part.byteLength) throw new Error(`${file} is cut short.`);
    return part;
  };
  try {
    const [version, length = 0] = read(new Uint32Array(2));
    if (version !== VERSION) throw new Error(`${file} is not a checkpoint of version ${VERSION}.`);
    const progress = deserialize(read(Buffer.alloc(length))) as Progress;
    tablesOf(learner).forEach(read);
    return { learner, progress };
  } finally {
    closeSync(handle);
  }
}
