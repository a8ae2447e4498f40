import { rules, sizes, type Config } from '@games/2048';
import { bot } from '@games/2048/bot';
import { Random } from '@games/core/kit';
import { playGame, PLAYERS, type Player } from 'dailies/2048-players';
import { median } from './report.ts';

export function balanceOf2048(): void {
  function cellOf(player: Player, config: Config, games: number): string {
    const ends = Array.from({ length: games }, (_, game) =>
      playGame(
        player,
        rules.start(config, `table-${game}`),
        Random.fromSeed(`player table-${game}`),
      ),
    );
    const won = ends.filter((end) => rules.status(end) === 'won').length;
    return `${won}/${games}, ${median(ends.map(({ cells }) => Math.max(...cells)))}`;
  }
  console.log('2048: games won, and the median largest tile');
  console.table(
    sizes.map((config) => ({
      size: config.size,
      goal: config.goal,
      ...Object.fromEntries(
        Object.entries(PLAYERS).map(([name, player]) => [name, cellOf(player, config, 30)]),
      ),
      bot: cellOf((state) => bot(state) ?? 'left', config, 5),
    })),
  );
}
