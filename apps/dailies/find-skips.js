// Prints rows for the table in src/emojinos-skips.ts, from the built package.
// Usage: pnpm --filter dailies skips YYYY-MM MONTHS
import { Random } from '@games/core/kit';
import { argv, stdout } from 'node:process';
import { attempt } from './dist/emojinos.js';

function skipsOn(day) {
  const random = Random.fromSeed(`emojinos ${day}`);
  // The last number of a generator's state counts its draws.
  const first = random.state[3];
  for (;;) {
    const skips = random.state[3] - first;
    const work = attempt(day, random);
    let step = work.next();
    while (!step.done) step = work.next();
    if (step.value) return skips;
  }
}

const [from, months] = argv.slice(2);
const date = new Date(`${from}-01`);
for (let left = Number(months); left > 0; left--) {
  const month = date.toISOString().slice(0, 7);
  const row = [];
  for (; date.toISOString().startsWith(month); date.setUTCDate(date.getUTCDate() + 1)) {
    row.push(skipsOn(date.toISOString().slice(0, 10)));
  }
  stdout.write(`  '${month}': [${row.join(',')}],\n`);
}
