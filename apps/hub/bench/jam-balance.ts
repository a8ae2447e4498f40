import { levels } from '@games/bubble-jam';
import { bot } from '@games/bubble-jam/bot';
import { playOut, randomFire, unhurried, type Player } from './jam-players.ts';
import { median, report } from './report.ts';

const SEEDS = Array.from({ length: 10 }, (_, index) => `balance-${index}`);

export function jamBalance(): void {
  const winsOf = (player: Player): number[] =>
    levels.map((_, index) => {
      const config = { mode: 'adventure', level: index + 1 };
      return SEEDS.filter((seed) => playOut(player, config, seed).state.status === 'won').length;
    });
  const [best, fair, random] = [winsOf(bot), winsOf(unhurried), winsOf(randomFire)];
  report('Bubble Jam: the bot, on its worst level', Math.min(...best), 'of 10', { least: 8 });
  report('  random fire, on its best from the fourth', Math.max(...random.slice(3)), 'of 10', {
    most: 1,
  });
  console.log(
    `  by level: bot ${best.join(' ')}; unhurried ${fair.join(' ')}; random ${random.join(' ')}`,
  );
  const minutes = SEEDS.map((seed) => playOut(unhurried, {}, seed).state.time / 3600);
  report('  an unhurried endless game', median(minutes), 'minutes');
}
