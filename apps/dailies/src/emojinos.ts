// Makes a puzzle by playing it: the goal is whatever three well chosen tiles achieve on a random
// board. It is kept if greedy play fails at it, and a search of every shorter line finds no solution.
import type { Step } from '@games/core';
import { drawGrid, type Random } from '@games/core/kit';
import { rules, type Config, type Effect, type Move, type State } from '@games/emojinos';
import type { Terms } from './daily.ts';
import { skipsOn } from './emojinos-skips.ts';
import { twistOn, type Twist } from './twists.ts';

interface Theme {
  rules: string;
  /** What the board is drawn from. A tile that is listed twice is twice as likely. */
  board: string;
  /** The hand has each of these, and more of them at random. */
  hand: string;
  /** The tile to make. */
  goal: string;
}

// prettier-ignore
const THEMES: Record<Twist<'emojinos'>, Theme> = {
  honey:   { rules: 'rain honey',      board: '🌱 🌱 🌱 🐝 🐝 🪨', hand: '🌱 🌧️ 🐝', goal: '🍯' },
  rabbits: { rules: 'sun hop',         board: '🌱 🌱 🥕 🥕 🪨',    hand: '🐇 ☀️ 🌱', goal: '🐇' },
  grapes:  { rules: 'rainbow ripen',   board: '🌱 🌱 🌱 ☀️ 🌧️ 🪨', hand: '🌱 ☀️ 🌧️', goal: '🍇' },
  fire:    { rules: 'melt burn water', board: '🧊 🧊 🌱 🌱 🌲 🌲', hand: '🔥 🌲 🌱', goal: '🌻' },
  hens:    { rules: 'hatch grow',      board: '🥚 🥚 🐛 🐛 ☀️ 🪨', hand: '🥚 ☀️ 🐛', goal: '🐔' },
  wind:    { rules: 'gust rain',       board: '🌱 🌱 🌱 🪨',       hand: '🌪️ 🌧️ 🌱', goal: '🌻' },
};

const SIZE = 4;
/** The percent chance that a cell has a tile. */
const FILL = 45;
const PAR = 3;
/** A tile more than par wins silver, and all of the hand bronze. */
const HAND = PAR + 2;
/** How many tiles a goal asks for. */
const GOAL = { least: 2, most: 5 };
/** How many lines of play are tried on a board, for the one that achieves most. */
const LINES = 10;
/** How often each greedy player tries a puzzle. They choose at random among equal moves. */
const GREEDY_TRIES = 4;

type Steps<Result> = Generator<undefined, Result>;
type Turn = Step<State, Effect> & { move: Move };
type Rating = (turn: Turn) => number;

const after = (state: State, move: Move): State => rules.play(state, move)?.state ?? state;
const isPlaying = (state: State): boolean => rules.status(state) === 'playing';
const isSolved = (state: State): boolean => rules.status(state) === 'won';

const countOf = ({ goal }: Theme, { tiles }: State): number =>
  tiles.filter(({ tile }) => tile === goal).length;

/** The players and the search come to the same positions again and again. */
const knownTurns = new WeakMap<State, Turn[]>();

function turnsFrom(state: State): Turn[] {
  const turns =
    knownTurns.get(state) ??
    rules.moves(state).map((move) => ({ state, effects: [], ...rules.play(state, move), move }));
  knownTurns.set(state, turns);
  return turns;
}

/** A turn that wins if there is one, and otherwise any of those that rate highest. */
function greedyTurn(state: State, rate: Rating, random: Random): Turn {
  const turns = turnsFrom(state);
  const ratings = turns.map((turn) => (isSolved(turn.state) ? Infinity : rate(turn)));
  const most = Math.max(...ratings);
  return random.pick(turns.filter((_, index) => ratings[index] === most));
}

interface Line {
  moves: Move[];
  /** How many goal tiles it ends with. */
  made: number;
}

/** The best of some lines of play that prepare at random, and end with the best move. */
function* bestLine(theme: Theme, start: State, random: Random): Steps<Line> {
  const nearestGoal: Rating = ({ state }) => countOf(theme, state);
  let best: Line = { moves: [], made: 0 };
  for (let line = 0; line < LINES; line++) {
    let state = start;
    const moves: Move[] = [];
    for (let placed = 1; placed <= PAR && isPlaying(state); placed++) {
      const move =
        placed < PAR
          ? random.pick(rules.moves(state))
          : greedyTurn(state, nearestGoal, random).move;
      moves.push(move);
      state = after(state, move);
    }
    const made = countOf(theme, state);
    if (made > best.made) best = { moves, made };
    yield;
  }
  return best;
}

interface Puzzle {
  config: Config;
  solution: Move[];
}

/** A puzzle that can be solved within par, if the board that is drawn has one. */
function* drawPuzzle(theme: Theme, random: Random): Steps<Puzzle | undefined> {
  const cell = (): string => (random.below(100) < FILL ? random.pick(theme.board.split(' ')) : '.');
  const board = drawGrid(Array.from({ length: SIZE }, () => Array.from({ length: SIZE }, cell)));
  const hand = theme.hand.split(' ');
  while (hand.length < HAND) hand.push(random.pick(theme.hand.split(' ')));
  const puzzle = { rules: theme.rules.split(' '), hand: hand.sort().join(''), par: PAR };
  const configFor = (count: number): Config =>
    rules.parseConfig({ board, puzzle: { ...puzzle, make: theme.goal.repeat(count) } });

  const { moves, made } = yield* bestLine(theme, rules.start(configFor(GOAL.most), ''), random);
  if (made < GOAL.least) return undefined;
  return { config: configFor(Math.min(made, GOAL.most)), solution: moves };
}

function* fallsToGreed(theme: Theme, start: State, random: Random): Steps<boolean> {
  const nearestGoal: Rating = ({ state }) => countOf(theme, state);
  const mostPoints: Rating = ({ state }) => rules.score(state);
  const anyThatFires: Rating = ({ effects }) => Number(effects.length > 1);
  for (let tried = 0; tried < GREEDY_TRIES; tried++) {
    for (const rate of [nearestGoal, mostPoints, anyThatFires]) {
      let state = start;
      while (isPlaying(state)) ({ state } = greedyTurn(state, rate, random));
      if (isSolved(state)) return true;
      yield;
    }
  }
  return false;
}

/** Tries every line of up to so many tiles. */
const isSolvable = (state: State, tiles: number): boolean =>
  isSolved(state) ||
  (tiles > 0 && turnsFrom(state).some((turn) => isSolvable(turn.state, tiles - 1)));

/** Draws one board, and returns its puzzle if that is good enough. Most are not. */
export function* attempt(day: string, random: Random): Steps<Config | undefined> {
  const theme = THEMES[twistOn('emojinos', day)];
  const puzzle = yield* drawPuzzle(theme, random);
  if (!puzzle) return undefined;
  const start = rules.start(puzzle.config, '');
  if ((yield* fallsToGreed(theme, start, random)) || isSolvable(start, PAR - 1)) return undefined;
  return isSolved(puzzle.solution.reduce(after, start)) ? puzzle.config : undefined;
}

export function* design(day: string, random: Random): Steps<Terms> {
  for (let left = skipsOn(day); left > 0; left--) random.below(1);
  let config: Config | undefined;
  while (!config) config = yield* attempt(day, random);
  return {
    rules,
    config,
    par: PAR,
    medals: { gold: PAR, silver: PAR + 1, bronze: HAND },
    resultOf: (state, { moves }) => (isSolved(state as State) ? moves.length : undefined),
  };
}
