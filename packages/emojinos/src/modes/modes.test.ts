import { expect, test } from 'vitest';
import { bot } from '../bot/index.ts';
import { picture } from '../chain/chain.fixture.ts';
import { positionOf, rules } from '../index.ts';

const start = (config, seed = 'modes', version = 2) =>
  rules.start(rules.parseConfig(config), seed, version);

function holding(hand, config, more = {}) {
  const state = start(config);
  return { ...state, players: state.players.with(0, { hand, score: 0 }), ...more };
}

function playOut(state, choose = bot) {
  const states = [state];
  for (let move = choose(state); move; move = choose(states.at(-1))) {
    states.push(rules.play(states.at(-1), move).state);
  }
  return states;
}

test('a garden has a fence, a hand of five, and twelve or more rules with stories', () => {
  const { fence, players, rules: list } = start({});
  expect([fence, players[0].hand.length]).toEqual([{ width: 5, height: 5 }, 5]);
  expect(list.filter(({ story }) => story).length).toBeGreaterThanOrEqual(12);
});

test('only a tile from the hand is placed, and only inside the fence', () => {
  const state = holding(['🐝'], { board: '🌱' });
  const isLegal = (tile, x, y) => rules.play(state, { tile, x, y }) !== undefined;
  expect([isLegal('🐝', 1, 0), isLegal('🐻', 1, 0), isLegal('🐝', -1, 0)]).toEqual([
    true,
    false,
    false,
  ]);
});

test('no pattern reaches over the fence', () => {
  const after = (board, x) =>
    rules.draw(rules.play(holding(['🌪️'], { board }), { tile: '🌪️', x, y: 0 }).state);
  expect(after('. 🐻', 2)).toBe('🐻');
  expect(after('. 🐻', 0)).toBe('🌪️ 🐻');
});

test('each step after the first earns a draw, which also fills an empty slot', () => {
  const board = picture(`
    . 🌱 🥕
    . 🐇 .`);
  const state = holding(['🐝', null, '☀️'], { board }, { draws: 0, bag: ['🦊', '🐻', '🧺'] });
  const step = rules.play(state, { tile: '☀️', x: 0, y: 0 });
  expect(step.effects.map(({ type }) => type).join(' ')).toBe(
    'place rewrite rewrite rewrite earn draw draw',
  );
  expect(step.state).toMatchObject({
    players: [{ hand: ['🐝', '🦊', '🐻'], score: 1 + 3 * 2 + 3 * 3 }],
    bag: ['🧺'],
    draws: 0,
  });
  expect(positionOf({ ...step, before: state, shown: 2 })).toMatchObject({
    players: [{ hand: ['🐝', null, null], score: 1 }],
    bag: state.bag,
    draws: 0,
  });
});

test('a garden of version 1 is won when the tiles run out, and lost when the room does', () => {
  const last = {
    ...start({ board: '🌱' }, 'modes', 1),
    players: [{ hand: ['🐻'], score: 0 }],
    draws: 0,
  };
  expect(rules.status(rules.play(last, { tile: '🐻', x: 1, y: 0 }).state)).toBe('won');
  expect(rules.status(start({ board: '🪨🪨🪨🪨🪨\n'.repeat(5) }, 'modes', 1))).toBe('lost');
});

test('no garden can last 150 placements, since its bag is smaller', () => {
  const { bag, players } = start({});
  expect(bag.length + players[0].hand.length).toBeLessThan(150);
});

test('the golden garden of version 1 plays as it always has', () => {
  const middle = (state) => rules.moves(state)[rules.moves(state).length >> 1];
  const states = playOut(start({}, 'golden', 1), middle);
  const end = states.at(-1);
  expect([states.length - 1, rules.score(end), rules.draw(end)]).toMatchInlineSnapshot(`
    [
      49,
      117,
      "🌱 . 🍯 . 🐇
    🐻 🦊 🐝 🐇 🌻
    🥕 🐻 🌱 🐻 🌱
    🌱 🌻 🐇 🌱 🦊
    🦊 🥕 . 🍯 .",
    ]
  `);
});

test('the bot keeps the rain back until a bee is there to make honey', () => {
  const states = playOut(holding(['🌧️', '🐝'], { board: '. 🌱' }, { draws: 0, bag: [] }));
  expect(states.map(rules.score)).toEqual([0, 0, 1 + 2 * 2]);
});

test('in a duel the players take turns, draw from one bag, and race to the target', () => {
  const states = playOut(start({ mode: 'duel', target: 20 }));
  const [first, , third] = states;
  expect(states.slice(0, 4).map(({ turn }) => turn)).toEqual([0, 1, 0, 1]);
  expect(third.bag).toEqual(first.bag.slice(2));
  const leads = states.map(({ players }) => Math.max(...players.map(({ score }) => score)));
  expect(leads.findIndex((score) => score >= 20)).toBe(states.length - 1);
  const end = states.at(-1);
  expect(rules.score(end)).toBe(end.players[0].score);
  expect(rules.status(end)).toBe(rules.score(end) >= 20 ? 'won' : 'lost');
});

test('a duel with no room goes to the higher score, and a tie to the second player', () => {
  const full = start({ mode: 'duel', board: '🪨🪨🪨🪨🪨\n'.repeat(5) });
  const ahead = { ...full, players: full.players.with(0, { hand: ['🐝'], score: 1 }) };
  expect([rules.status(ahead), rules.status(full)]).toEqual(['won', 'lost']);
});

test('the bot takes the best move in a sandbox', () => {
  const state = start({ rules: '🌱 🌧️ -> 🌻 . +1', board: '🌱 . 🌱' });
  expect(bot(state)).toEqual({ tile: '🌧️', x: 1, y: 0 });
});
