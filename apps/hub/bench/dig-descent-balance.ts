import { replay } from '@games/core';
import { rules } from '@games/dig';
import { dive, DIVERS, type Dive } from './dig-descent-players.ts';
import { median, report } from './report.ts';

/** Twice through every stratum. The air runs down no faster below 900 m. */
const BOT_DEPTH = 2000;
/** A modelled person who got this far would be stopped. */
const LIMIT = 20_000;

const seedOf = (index: number): string => `balance-${index}`;
const depthOf = ({ end }: Dive): number => end.depth;
const minutesOf = ({ end }: Dive): number => (end.time ?? 0) / 3600;

function divesOf(name: keyof typeof DIVERS, count: number, depth = LIMIT): Dive[] {
  const dives = Array.from({ length: count }, (_, index) =>
    dive(DIVERS[name], seedOf(index), depth),
  );
  const depths = dives.map(depthOf);
  const causes = dives.flatMap(({ effects }) =>
    effects.flatMap((each) => (each.type === 'lose' ? each.cause : [])),
  );
  const crushed = causes.filter((cause) => cause === 'crushed').length;
  const figures = [
    `${count} seeds`,
    `${median(depths)} m (${Math.min(...depths)} to ${Math.max(...depths)})`,
    `${median(dives.map(minutesOf)).toFixed(1)} min`,
    `${causes.length} lives lost, ${crushed} of them crushed`,
  ];
  console.log(`    ${name.padEnd(24)}${figures.join(', ')}`);
  return dives;
}

function reportReplay(dives: Dive[]): void {
  const longest = dives.reduce((a, b) => (minutesOf(a) > minutesOf(b) ? a : b));
  const { moves, end } = longest;
  const seed = seedOf(dives.indexOf(longest));
  const record = {
    format: 1,
    game: rules.id,
    version: rules.version,
    config: { mode: 'descent' },
    seed,
    moves,
    ticks: end.time,
  };
  const startedAt = performance.now();
  replay(rules, record);
  const name = `  replay of ${minutesOf(longest).toFixed(0)} minutes and ${moves.length} moves`;
  report(name, performance.now() - startedAt, 'ms', { most: 20_000 });
  report('  its last state', JSON.stringify(end).length / 1000, 'kB');
}

export function descentBalance(): void {
  console.log('  Dig, Descent');
  const held = [
    ...divesOf('holding dig', 1000),
    ...divesOf('holding left', 100),
    ...divesOf('holding right', 100),
  ];
  report('  deepest with one key held', Math.max(...held.map(depthOf)), 'm', { most: 99 });
  divesOf('random keys', 100);
  divesOf('novice', 50);
  const casual = divesOf('casual', 50);
  const minutes = median(casual.map(minutesOf));
  report('  a casual game', minutes, 'min', { least: 2 });
  report('  a casual game', minutes, 'min', { most: 4 });
  const keen = divesOf('keen', 25);
  const ratio = median(keen.map(depthOf)) / median(casual.map(depthOf));
  report('  keen depth over casual', ratio, 'times', { least: 3 });
  reportReplay(keen);
  const lives = divesOf('bot', 50, BOT_DEPTH).map(({ end }) => end.lives);
  report(`  fewest lives of the bot at ${BOT_DEPTH} m`, Math.min(...lives), 'lives', { least: 1 });
}
