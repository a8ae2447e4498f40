// Times one placement in Node, the median of five. A step is the mean over a chain of 200 that runs
// through all 1,000 tiles, in which the last of 50 rules fires.
import { rules } from '@games/emojinos';
import { FIRE, WORST_CASES, type Chain } from './chains.ts';
import { median, report } from './report.ts';

function timeChain({ config, move }: Chain): { ms: number; steps: number } {
  const state = rules.start(rules.parseConfig(config), '');
  let steps = 0;
  const times = Array.from({ length: 5 }, () => {
    const startedAt = performance.now();
    steps = rules.play(state, move)?.effects.filter(({ type }) => type === 'rewrite').length ?? 0;
    return performance.now() - startedAt;
  });
  return { ms: median(times), steps };
}

export function chainSpeed(): void {
  const fire = timeChain(FIRE);
  report('Emojinos: a step, 50 rules and 1,000 tiles', fire.ms / fire.steps, 'ms', { most: 2 });
  for (const [name, chain] of Object.entries(WORST_CASES)) {
    const { ms, steps } = timeChain(chain);
    report(`Emojinos: a ${name} chain of ${steps} steps`, ms, 'ms', { most: 250 });
  }
}
