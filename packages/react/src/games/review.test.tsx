// What each game says of a moment.
import { rules as rules2048 } from '@games/2048';
import { rules as dig } from '@games/dig';
import { rules as emojinos } from '@games/emojinos';
import { expect, test } from 'vitest';
import { english } from '../i18n/translator.ts';
import * as of2048 from './2048/review.ts';
import * as ofDig from './dig/review.ts';
import * as ofEmojinos from './emojinos/review.tsx';

const start = (rules, config) => rules.start(rules.parseConfig(config), 'a');

/** Describes the worst move against the best. */
function worstIn({ evaluate, describe }, state) {
  const options = evaluate(state).toSorted((a, b) => b.value - a.value);
  const [best, played] = [options[0], options.at(-1)];
  return describe(english, { state, index: 0, best, played, cost: best.value - played.value });
}

test('2048 gives the risk of losing', () => {
  const board = '512 256 128 64\n32 16 64 16\n16 64 128 32\n32 16 8 .';
  expect(worstIn(of2048, start(rules2048, { board }))).toMatchObject({
    cost: '100% more risk of losing',
    played: { text: 'slide right' },
    best: { text: 'slide down' },
  });
});

test('Dig gives the seconds, and draws the better route', () => {
  const view = worstIn(ofDig, start(dig, { board: 'r G\nB G\nY G\nR G\nB Y' }));
  expect(view).toMatchObject({
    cost: '3.83 s behind the best route',
    played: { text: 'dig here' },
    best: { text: 'step right' },
  });
  const [, turn, end] = view.best.path;
  expect([end[0], end[1] > turn[1]]).toEqual([turn[0], true]);
});

const READY = '. . . . .\n. . . . .\n. 🐝 🌱 . .\n. . . . .\n. . . . .';
const holding = (state, hand, score = 0) => ({
  ...state,
  players: state.players.with(0, { hand, score }),
});

test('Emojinos gives the chain or the win that was missed', () => {
  const garden = holding(start(emojinos, { board: READY }), ['🌧️']);
  expect(worstIn(ofEmojinos, garden)).toMatchObject({
    cost: 'Missed a chain of 2',
    played: { text: '🌧️, for 0 points' },
    best: { text: '🌧️, a chain of 2 for 5 points' },
  });
  const duel = start(emojinos, { mode: 'duel', opponent: 'human', board: READY });
  expect(worstIn(ofEmojinos, holding(duel, ['🌧️'], duel.target - 1)).cost).toBe(
    'Player 1: Missed the win',
  );
});

test('the moves of a duel’s bot are not judged', () => {
  const duel = start(emojinos, { mode: 'duel', opponent: 'bot' });
  expect(ofEmojinos.evaluate({ ...duel, turn: 1 })).toEqual([]);
});
