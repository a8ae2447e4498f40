import { expect, test } from 'vitest';
import { previewChain } from '../preview.ts';
import { rules } from '../rules.ts';
import { pointsOf } from '../turn.ts';
import { evaluate } from './index.ts';

const start = (config) => rules.start(rules.parseConfig(config), 'test');
const holding = (state, hand, score = 0) => ({
  ...state,
  players: state.players.with(0, { hand, score }),
});
const bestOf = (state) => {
  const options = evaluate(state);
  const most = Math.max(...options.map(({ value }) => value));
  return options.filter(({ value }) => value === most).map(({ move }) => move);
};

test.each(['garden', 'duel'])('in a %s it reads nothing that the mover cannot see', (mode) => {
  let state = start({ mode });
  for (let turn = 0; turn < 2; turn++) {
    const other = {
      ...state,
      bag: state.bag.map(() => '🦊'),
      orders: state.orders?.map((order, at) => (at > 0 ? { ...order, tile: '🌻' } : order)),
      players: state.players.map((player, at) =>
        at === state.turn ? player : { ...player, hand: Array(5).fill('🐻') },
      ),
    };
    const options = evaluate(state);
    expect(evaluate(other)).toEqual(options);
    expect(options.map(({ move }) => move)).toEqual(rules.moves(state));
    ({ state } = rules.play(state, options.at(-1).move));
  }
});

const MIDDLE = '. . . . .\n. . . . .\n. . 🌱 . .\n. . . . .\n. . . . .';

test.each(['garden', 'duel'])('in a %s the same move to each side is equal', (mode) => {
  const state = holding(start({ mode, board: MIDDLE }), ['☀️', '🐻']);
  for (const tile of ['☀️', '🐻']) {
    const values = evaluate(state).flatMap(({ move, value }) => (move.tile === tile ? value : []));
    expect(values).toEqual(Array(4).fill(values[0]));
  }
});

test('in a garden, the best move may score nothing and set up a chain', () => {
  const state = holding(start({ board: MIDDLE }), ['🐝', '🌧️']);
  expect(new Set(bestOf(state).map(({ tile }) => tile))).toEqual(new Set(['🐝']));
});

test('in a duel, every move that wins is as good as any other', () => {
  const opening = start({ mode: 'duel' });
  const state = holding(opening, ['🌧️', '☀️', '🐇', '🐻', '🦊'], opening.target - 1);
  const winning = rules.moves(state).filter((move) => pointsOf(previewChain(state, move)) > 0);
  expect(winning.length).toBeGreaterThan(1);
  expect(bestOf(state)).toEqual(winning);
});

test('filling the last cell costs the tiles that are left, and stays finite', () => {
  const board = `${Array(4).fill('🪨 🪨 🪨 🪨 🪨').join('\n')}\n🪨 🪨 🪨 🌱 .`;
  const state = holding(start({ board }), ['🐻', '🌧️']);
  const [bear, rain] = evaluate(state);
  expect(bear.value).toBe(-3 * (1 + state.draws));
  expect(rain.value).toBeGreaterThan(bear.value);
});

test('a puzzle and a sandbox have no values', () => {
  expect([{ level: 1 }, { mode: 'sandbox' }].map((config) => evaluate(start(config)))).toEqual([
    [],
    [],
  ]);
});
