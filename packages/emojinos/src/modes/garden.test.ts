import { replay } from '@games/core';
import { Random } from '@games/core/kit';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bot } from '../bot/index.ts';
import { picture } from '../chain/chain.fixture.ts';
import { positionOf, previewChain, previewSetup, rules } from '../index.ts';

const start = (config, seed = 'garden', version = 2) =>
  rules.start(rules.parseConfig(config), seed, version);

function garden(board, hand, { score = 0, ...more } = {}) {
  return { ...start({ board: picture(board) }), players: [{ hand, score }], ...more };
}

const order = (tile, count, made = 0) => ({ tile, count, made, draws: 4 });
const typesOf = ({ effects }) => effects.map(({ type }) => type).join(' ');
const rain = { tile: '🌧️', x: 0, y: 0 };

describe('orders', () => {
  test('the first is for two honeys, and the seed shuffles the rest', () => {
    const [one, other] = ['a', 'b'].map((seed) => start({}, seed).orders);
    expect([one[0], other[0]]).toEqual([order('🍯', 2), order('🍯', 2)]);
    expect(one).not.toEqual(other);
  });

  test('a tile counts as its step is shown, even if a later step takes it', () => {
    const before = garden('. 🌱 🐝\n. 🐻 .', ['🌧️']);
    const step = rules.play(before, rain);
    const made = [2, 3, 9].map((shown) => positionOf({ ...step, before, shown }).orders[0].made);
    expect([made, rules.draw(step.state).includes('🍯')]).toEqual([[0, 1, 1], false]);
  });

  test('a tile that the wind moves is not made', () => {
    const { state } = rules.play(garden('🍯', ['🌪️']), { tile: '🌪️', x: 1, y: 0 });
    expect([state.tiles, state.orders[0].made]).toEqual([[{ tile: '🍯', x: 2, y: 0 }], 0]);
  });

  test('a filled one pays on top of the chain, and the next starts from none', () => {
    const orders = [order('🍯', 2, 1), order('🌻', 1)];
    const step = rules.play(garden('. 🌱 🐝', ['🌧️'], { orders, draws: 0 }), rain);
    expect(typesOf(step)).toBe('place rewrite rewrite fill earn draw');
    expect(step.effects[4].draws).toBe(1 + 4);
    expect(step.state).toMatchObject({ draws: 4, orders: [order('🌻', 1)] });
  });

  test('none pays more than the bag holds, and the game goes on after the last', () => {
    const last = { orders: [order('🌻', 1)], draws: 0, bag: ['🐻', '🐻'] };
    const { state } = rules.play(garden('. 🌱', ['🌧️'], last), rain);
    expect(state).toMatchObject({ draws: 1, orders: [] });
    expect(typesOf(rules.play(state, { tile: '🐻', x: 0, y: 0 }))).toBe('place draw');
  });

  test('the bot makes what the open one asks for, and cannot see the next', () => {
    const fence = { width: 2, height: 1 };
    const choice = (...tiles) =>
      bot(garden('🌱', ['🌧️', '☀️'], { fence, orders: tiles.map((tile) => order(tile, 1)) })).tile;
    expect([choice('🌻', '🥕'), choice('🥕', '🌻')]).toEqual(['🌧️', '☀️']);
    expect(choice('🍇', '🌻')).toBe(choice('🍇', '🥕'));
  });

  test('version 1 and the other modes have none, and no medals', () => {
    for (const state of [start({}, 'a', 1), start({ mode: 'duel' }), start({ mode: 'sandbox' })]) {
      expect([state.orders, state.medals]).toEqual([undefined, undefined]);
    }
  });
});

test.each([
  ['tiles', '🌱', []],
  ['room', '🪨🪨🪨🪨🪨\n'.repeat(5), ['🐻']],
])('when the %s run out, only a medal wins', (_, board, hand) => {
  const statuses = [99, 100].map((score) => rules.status(garden(board, hand, { score })));
  expect(statuses).toEqual(['lost', 'won']);
});

describe('previews', () => {
  const bee = { tile: '🐝', x: 2, y: 0 };

  test('a chain is the steps that the move fires, or the first few', () => {
    const state = garden('. 🌱 🐝\n. 🐻 .', ['🌧️']);
    const steps = rules.play(state, rain).effects.filter(({ type }) => type === 'rewrite');
    expect([steps.length, previewChain(state, rain)]).toEqual([3, steps]);
    expect(previewChain(state, rain, 2)).toEqual(steps.slice(0, 2));
    expect(previewChain(state, bee)).toEqual([]);
  });

  test('a bee beside a sapling sets up the rain in the hand, but not the rain in the bag', () => {
    const setup = (hand) => previewSetup(garden('. 🌱', hand, { bag: ['🌧️'] }), bee);
    expect([setup(['🐝', '🌧️']), setup(['🐝', '🐻'])]).toEqual([
      { tile: '🌧️', steps: 2 },
      undefined,
    ]);
  });

  test('a chain that was there already is not set up', () => {
    const state = garden('. 🌱 🐝', ['🦊', '🌧️']);
    expect(previewSetup(state, { tile: '🦊', x: 3, y: 0 })).toBeUndefined();
  });

  test('a setup is what trying every next move would find', () => {
    const longest = (state, hand) => {
      const held = { ...state, players: [{ hand, score: 0 }] };
      return Math.max(0, ...rules.moves(held).map((move) => previewChain(held, move).length));
    };
    const random = Random.fromSeed('setups');
    const found = [];
    let state = start({});
    for (let turn = 0; turn < 16; turn++) {
      const moves = rules.moves(state);
      for (const move of moves.filter(() => random.below(6) === 0)) {
        const { hand } = state.players[0];
        const rest = hand.toSpliced(hand.indexOf(move.tile), 1);
        const steps = longest(rules.play(state, move).state, rest);
        const wanted = steps > Math.max(1, longest(state, rest)) ? steps : undefined;
        expect(previewSetup(state, move)?.steps).toBe(wanted);
        if (wanted) found.push(move);
      }
      state = rules.play(state, random.pick(moves)).state;
    }
    expect(found.length).toBeGreaterThan(5);
  });

  test.each(['puzzle', 'duel'])('nothing is set up in a %s', (mode) => {
    expect(previewSetup(garden('. 🌱', ['🐝', '🌧️'], { mode }), bee)).toBeUndefined();
  });
});

describe('balance', () => {
  function play(seed, choose) {
    const random = Random.fromSeed(seed);
    let state = start({}, seed);
    let longest = 0;
    while (rules.status(state) === 'playing') {
      const move = choose(state, random);
      longest = Math.max(longest, previewChain(state, move).length);
      state = rules.play(state, move).state;
    }
    const score = rules.score(state);
    return { longest, medal: state.medals.findLast((medal) => score >= medal.score)?.kind };
  }

  const best = (rate) => (state, random) => {
    const rated = rules.moves(state).map((move) => [move, rate(previewChain(state, move))]);
    const most = Math.max(...rated.map(([, rating]) => rating));
    return random.pick(rated.filter(([, rating]) => rating === most))[0];
  };

  test.each([
    ['any spark', (steps) => Math.sign(steps.length)],
    ['the most points', (steps) => steps.reduce((sum, { points }) => sum + points, 0)],
    ['the longest chain', (steps) => steps.length],
  ])('always taking %s wins bronze at best', (_, rate) => {
    const medals = Array.from({ length: 10 }, (_, seed) => play(`test-${seed}`, best(rate)).medal);
    expect(medals.filter((medal) => medal && medal !== 'bronze')).toEqual([]);
  });

  test.each(['test-0', 'test-1'])(
    'planning one move on %s sees a long chain, and beats bronze',
    (seed) => {
      const { longest, medal } = play(seed, bot);
      expect(longest).toBeGreaterThanOrEqual(3);
      expect(['silver', 'gold']).toContain(medal);
    },
  );
});

// Version 2 wrote these records and their endings. Never regenerate them.
const golden = readFileSync(`${import.meta.dirname}/garden-2.fixture.jsonl`, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(golden)(
  'a garden of version 2, played by $name, ends as it did',
  ({ record, ending }) => {
    const state = replay(rules, record);
    const [score, status, position] = [rules.score(state), rules.status(state), rules.draw(state)];
    expect({ score, status, position }).toEqual(ending);
  },
);
