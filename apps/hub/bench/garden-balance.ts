import { rules, type Effect, type Move, type State } from '@games/emojinos';
import { bot } from '@games/emojinos/bot';
import { report } from './report.ts';

type Player = (state: State) => Move | undefined;

const pointsOf = (effects: Effect[] = []): number =>
  effects.reduce((sum, effect) => sum + (effect.type === 'rewrite' ? effect.points : 0), 0);

/** Takes the most points now. Among equals, it leaves the fewest tiles on the board. */
const greedy: Player = (state) =>
  rules
    .moves(state)
    .map((move) => ({ move, step: rules.play(state, move) }))
    .map(({ move, step }) => ({
      move,
      worth: 100 * pointsOf(step?.effects) - (step?.state.tiles.length ?? 0),
    }))
    .sort((a, b) => b.worth - a.worth)[0]?.move;

function playGardens(player: Player, seeds: string[]) {
  const byRule = new Map<number, number>();
  const games = seeds.map((seed) => {
    let state = rules.start(rules.parseConfig({}), seed);
    let placements = 0;
    for (let move = player(state); move; move = player(state)) {
      const step = rules.play(state, move);
      if (!step) throw new Error(`${JSON.stringify(move)} is not legal.`);
      for (const effect of step.effects) {
        if (effect.type !== 'rewrite') continue;
        byRule.set(effect.index, (byRule.get(effect.index) ?? 0) + effect.points);
      }
      state = step.state;
      placements++;
    }
    return { score: rules.score(state), placements };
  });
  const total = games.reduce((sum, { score }) => sum + score, 0);
  const placements = games.map((game) => game.placements);
  return { total, placements, shares: [...byRule.values()].map((points) => points / total) };
}

export function gardenBalance(): void {
  const seeds = Array.from({ length: 100 }, (_, index) => `balance-${index}`);
  const single = playGardens(greedy, seeds);
  const startedAt = performance.now();
  const ahead = playGardens(bot, seeds);
  const time = (performance.now() - startedAt) / ahead.placements.reduce((a, b) => a + b);

  report('Garden: mean score, best single move', single.total / seeds.length, 'points');
  report('Garden: mean score, planning ahead', ahead.total / seeds.length, 'points');
  report('Garden: their ratio', ahead.total / single.total, '×', { least: 1.3 });
  report('Garden: the largest share of one rule', 100 * Math.max(...ahead.shares), '%', {
    most: 40,
  });
  const longest = Math.max(...single.placements, ...ahead.placements);
  report('Garden: the longest game', longest, 'placements', { most: 150 });
  report('Garden: the bot’s time for a move', time, 'ms');
}
