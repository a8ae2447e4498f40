import { simulateBot } from '../runtime/simulate-bot.ts';

/** The record of a bot's first moves, with no page in between. */
export function recordOf(rules, bot, most, asked = {}) {
  const config = rules.parseConfig(asked);
  const record = {
    format: 1,
    game: rules.id,
    version: rules.version,
    config,
    seed: 's',
    moves: [],
    ticks: 0,
  };
  const answer = simulateBot(rules, bot);
  for (
    let question = { state: rules.start(config, 's') };
    record.moves.length < most;
    question = {}
  ) {
    const { wait, move } = answer(question);
    record.ticks += wait;
    if (move === undefined) break;
    record.moves.push([record.ticks, move]);
  }
  return record;
}
