import { machine, rules, type State } from '@games/bubble-jam';
import { bot } from '@games/bubble-jam/bot';
import { replay } from '@games/core';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createActor } from 'xstate';
import { playOut } from './jam-players.ts';
import { median, report } from './report.ts';

const MINUTE = 3600;
const RUNS = 5;

function milliseconds(act: () => void): number {
  const times = Array.from({ length: RUNS }, () => {
    const startedAt = performance.now();
    act();
    return performance.now() - startedAt;
  });
  return median(times);
}

/** In microseconds. The chain is in no danger for that long, so it keeps its length. */
function tickTime(bubbles: number, shot?: number): number {
  const board = Array.from({ length: bubbles }, (_, index) => 'RGBY'[index % 4]).join(' ');
  const start = rules.start(rules.parseConfig({ board }), '');
  const first = shot === undefined ? start : (rules.play(start, { shoot: shot })?.state ?? start);
  const [ticks, rounds] = shot === undefined ? [500, 20] : [10, 1000];
  const total = milliseconds(() => {
    for (let round = 0; round < rounds; round++) {
      let state = first;
      for (let tick = 0; tick < ticks; tick++) state = rules.tick(state).state;
    }
  });
  return (1000 * total) / (ticks * rounds);
}

/** The heap in kB after each ten minutes of the machine, with a new game when one is lost. */
function heapSizes(): number[] {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  const actor = createActor(machine, { input: { seed: 'memory' } }).start();
  const sizes: number[] = [];
  for (let tick = 1; tick <= 30 * MINUTE; tick++) {
    const state: State = actor.getSnapshot().context.state;
    const move = bot(state);
    if (state.status !== 'playing') actor.send({ type: 'restart', seed: `memory-${tick}` });
    if (move) actor.send({ type: 'move', move });
    actor.send({ type: 'tick' });
    if (tick % (10 * MINUTE) > 0) continue;
    collect();
    sizes.push(process.memoryUsage().heapUsed / 1000);
  }
  return sizes;
}

export function jamSpeed(): void {
  const hundred = tickTime(100);
  report('Bubble Jam: a tick with 100 bubbles', hundred, 'µs', { most: 30 });
  report('  with a shot in the air', tickTime(100, 0), 'µs', { most: 30 });
  report('  with 1,000, against 100', tickTime(1000) / hundred, '×', { most: 15 });

  const { record } = playOut(bot, {}, 'replay', { isDone: ({ time }) => time === 10 * MINUTE });
  const name = `  replaying ${record.ticks / MINUTE} minutes, of ${record.moves.length} moves`;
  report(
    name,
    milliseconds(() => replay(rules, record)),
    'ms',
    { most: 2000 },
  );

  const [first = NaN, ...later] = heapSizes();
  later.forEach((size, index) => {
    report(`  heap at minute ${20 + 10 * index}, less that at minute 10`, size - first, 'kB');
  });
}
