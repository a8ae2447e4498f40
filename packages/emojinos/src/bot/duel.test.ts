import { expect, test } from 'vitest';
import { rules } from '../index.ts';
import { bot, duelMove } from './index.ts';
import { plan } from './plan.ts';

const start = (config, seed = 'duel', version) =>
  rules.start(rules.parseConfig({ mode: 'duel', ...config }), seed, version);

function playOut(state, strengths) {
  const states = [state];
  for (let now = state; rules.status(now) === 'playing'; states.push(now)) {
    now = rules.play(now, duelMove(now, strengths[now.turn])).state;
  }
  return states;
}

function holding(hand, config) {
  const state = start(config);
  return { ...state, players: state.players.with(0, { hand, score: 0 }) };
}

test('a strength implies the bot, and a normal one is the config that names none', () => {
  const released = { mode: 'duel', opponent: 'bot', target: 50 };
  expect(rules.parseConfig({ opponent: 'bot' })).toStrictEqual(released);
  expect(rules.parseConfig({ strength: 'normal' })).toStrictEqual(released);
  expect(rules.parseConfig({ strength: 'hard' })).toEqual({ ...released, strength: 'hard' });
});

test.each(['easy', 'normal', 'hard'])(
  'the %s bot sees neither the bag nor the other hand',
  (name) => {
    for (const state of playOut(start({ target: 10 }), [name, name])) {
      const other = { ...state.players[1 - state.turn], hand: ['🐻'] };
      const players = state.players.with(1 - state.turn, other);
      expect(duelMove({ ...state, players, bag: [] }, name)).toEqual(duelMove(state, name));
    }
  },
);

test('the easy bot takes the smaller match, and the hard one the larger', () => {
  const state = holding(['🌧️'], { board: '🌱 . 🌱' });
  const scoreOf = (strength) => rules.score(rules.play(state, duelMove(state, strength)).state);
  expect([scoreOf('easy'), scoreOf('hard')]).toEqual([1, 2]);
});

test('the hard bot makes no rainbow for the opponent’s sapling, unless that wins', () => {
  const tileOf = (target) =>
    duelMove(holding(['🌧️', '🐻'], { board: '☀️ . . . .\n. . . . .\n. . . . 🐝', target }), 'hard')
      .tile;
  expect([tileOf(50), tileOf(3)]).toEqual(['🐻', '🌧️']);
});

test('a hint is the hard bot’s move, and in version 1 the normal one’s', () => {
  for (const state of playOut(start({ target: 5 }), ['easy', 'easy'])) {
    expect(bot(state)).toEqual(duelMove(state, 'hard'));
    expect(bot({ ...state, version: 1 })).toEqual(plan(state));
  }
});

test.each([
  ['easy', 'normal'],
  ['normal', 'hard'],
])('the %s bot loses most duels to the %s one', (...strengths) => {
  const ends = Array.from({ length: 7 }, (_, game) =>
    playOut(start({ target: 30 }, `duel-${game}`), strengths).at(-1),
  );
  expect(ends.filter((end) => rules.status(end) === 'won').length).toBeLessThanOrEqual(2);
});
