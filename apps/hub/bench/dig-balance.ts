import { medalTimes, rules, type Difficulty, type Medal, type State } from '@games/dig';
import { searchRoute, type Route } from '@games/dig/bot';
import { descentBalance } from './dig-descent-balance.ts';
import { PLAYERS, race, type Player } from './dig-players.ts';
import { median, report } from './report.ts';

export function routeOf(start: State): Route | undefined {
  const search = searchRoute(start);
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}

interface Shaft {
  seed: string;
  start: State;
  par: number;
}

export function shaftsOf(difficulty: Difficulty, count: number, version = rules.version): Shaft[] {
  return Array.from({ length: count }, (_, index) => {
    const seed = `balance-${index}`;
    const start = rules.start({ difficulty }, seed, version);
    return { seed, start, par: routeOf(start)?.score ?? NaN };
  });
}

/** A player's median time, and the percentage of shafts in which it wins each medal or a better. */
export function resultsOf(player: Player, shafts: Shaft[]): Record<Medal | 'time', number> {
  const results = { time: 0, gold: 0, silver: 0, bronze: 0 };
  const times = shafts.map(({ seed, start, par }) => {
    const time = race(player, start, seed);
    for (const [medal, slowest] of medalTimes(start, par)) {
      if (time <= slowest) results[medal] += 100 / shafts.length;
    }
    return time;
  });
  return { ...results, time: median(times) };
}

/** By how many percent the slowest par exceeds the fastest. */
export function spreadOf(shafts: Shaft[]): number {
  const pars = shafts.map(({ par }) => par);
  return 100 * (Math.max(...pars) / Math.min(...pars) - 1);
}

function reportOn(difficulty: Difficulty, version: number): void {
  const startedAt = performance.now();
  const shafts = shaftsOf(difficulty, difficulty === 'deep' ? 25 : 100, version);
  const cost = (performance.now() - startedAt) / shafts.length;
  const isLatest = version === rules.version;

  const par = median(shafts.map((shaft) => shaft.par));
  report(`Dig, ${difficulty}, version ${version}: median par`, par / 1000, 's');
  report('  slowest par over fastest', spreadOf(shafts), '%', isLatest ? { most: 10 } : undefined);
  report('  time to make a shaft and find its par', cost, 'ms');
  for (const [name, player] of Object.entries(PLAYERS)) {
    const { time, gold, bronze } = resultsOf(player, shafts);
    const medals = `a medal in ${bronze.toFixed(0)}%, gold in ${gold.toFixed(0)}%`;
    console.log(`    ${name.padEnd(24)}${(time / 1000).toFixed(1)} s, ${medals}`);
  }
}

export function digBalance(): void {
  for (const difficulty of ['classic', 'easy', 'hard', 'deep'] as const) {
    reportOn(difficulty, rules.version);
  }
  reportOn('classic', 1);
  descentBalance();
}
