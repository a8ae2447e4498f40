import { bot as jamBot } from '@games/bubble-jam/bot';
import { Random } from '@games/core/kit';
import { bot as emojinosBot } from '@games/emojinos/bot';
import { expect } from '@playwright/test';
import { bundle } from './bundle.fixture.ts';
import { test } from './firefox.fixture.ts';
import { RULES, statesOf, weekOfDailies } from './replays.fixture.ts';
import { SLOW } from './slow.ts';

const TEN_MINUTES = 36_000;

/** Each has the fewest moves that make it long, and a bot where random moves would end it early. */
const GAMES = [
  { game: '2048', config: { size: 8 }, minMoves: 5000 },
  { game: 'dig', config: { difficulty: 'deep' }, minMoves: 300 },
  { game: 'emojinos', config: {}, minMoves: 40, bot: emojinosBot },
  { game: 'bubble-jam', config: {}, minMoves: 1500, bot: jamBot },
  { game: 'bubble-jam', config: { mode: 'adventure', level: 28 }, minMoves: 150, bot: jamBot },
];

function recordOf({ game, config, bot }) {
  const rules = RULES[game];
  const random = Random.fromSeed('engines');
  const record = {
    format: 1,
    game,
    version: rules.version,
    config,
    seed: '🦊 engines',
    moves: [],
    ticks: 0,
  };
  let state = rules.start(rules.parseConfig(config), record.seed);
  const anyMove = (moves) => (moves.length > 0 ? random.pick(moves) : undefined);
  while (record.moves.length < 5000 && record.ticks < TEN_MINUTES) {
    if (rules.status(state) !== 'playing' && rules.moves(state).length === 0) break;
    const move = bot ? bot(state) : anyMove(rules.moves(state));
    if (move !== undefined) {
      record.moves.push([record.ticks, move]);
      state = rules.play(state, move).state;
    }
    if (rules.tick) [state, record.ticks] = [rules.tick(state).state, record.ticks + 1];
  }
  return record;
}

test(
  'a long record of each game reaches the same states in Firefox as in Node',
  SLOW,
  async ({ firefox }) => {
    const content = await bundle(`${import.meta.dirname}/replays.fixture.ts`, 'replays');
    await firefox.addScriptTag({ content });
    for (const game of GAMES) {
      const record = recordOf(game);
      expect(record.moves.length, game.game).toBeGreaterThanOrEqual(game.minMoves);
      const text = JSON.stringify(record);
      const inFirefox = await firefox.evaluate((own) => globalThis.replays.statesOf(own), text);
      expect(inFirefox, game.game).toEqual(statesOf(text));
    }
  },
);

test('the dailies are the same in Firefox as in Node', SLOW, async ({ firefox }) => {
  const content = await bundle(`${import.meta.dirname}/replays.fixture.ts`, 'replays');
  await firefox.addScriptTag({ content });
  const inFirefox = await firefox.evaluate(() => globalThis.replays.weekOfDailies());
  expect(inFirefox).toEqual(await weekOfDailies());
});
