import { rules, type Difficulty, type State } from '@games/dig';
import { searchRoute, type Route } from '@games/dig/bot';
import { report } from './report.ts';

function straightDown(start: State): number {
  let state = start;
  while (rules.status(state) === 'playing') {
    state = (rules.play(state, 'dig') ?? rules.tick?.(state))?.state ?? state;
  }
  return rules.score(state);
}

export function routeOf(start: State): Route | undefined {
  const search = searchRoute(start);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

export function digRoutes(): void {
  for (const difficulty of ['classic', 'easy', 'hard', 'deep'] satisfies Difficulty[]) {
    const shafts = Array.from({ length: 100 }, (_, index) =>
      rules.start({ difficulty }, `route-${index}`),
    );
    const startedAt = performance.now();
    const pars = shafts.map((shaft) => routeOf(shaft)?.score ?? NaN);
    const time = (performance.now() - startedAt) / shafts.length;
    const ratios = shafts.map((shaft, index) => (pars[index] ?? NaN) / straightDown(shaft));

    report(`Dig, ${difficulty}: mean par`, mean(pars) / 1000, 's');
    const target = difficulty === 'classic' ? { most: 0.8 } : undefined;
    report('  against digging straight down', mean(ratios), '×', target);
    report('  time to find it', time, 'ms');
  }
}
