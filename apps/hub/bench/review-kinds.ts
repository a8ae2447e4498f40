// The kinds of game on which the review is measured: who plays each, who judges, and what a blunder
// is. A blunder is told from the rules alone, and never by asking the judge.
import * as game2048 from '@games/2048';
import * as bot2048 from '@games/2048/bot';
import { replay, type GameRecord, type Rules } from '@games/core';
import { Random } from '@games/core/kit';
import { review, type Evaluate, type Mistake } from '@games/core/review';
import * as dig from '@games/dig';
import * as digBot from '@games/dig/bot';
import * as emojinos from '@games/emojinos';
import * as emojinosBot from '@games/emojinos/bot';
import { PLAYERS as SLIDERS } from 'dailies/2048-players';
import { PLAYERS as DIGGERS, type Player as Digger } from './dig-players.ts';
import * as gardeners from './garden-players.ts';
import { DUEL_PLAYERS } from './puzzle-duel-players.ts';

/** Is made afresh for each game. It is asked whenever it may move. */
type Player<State, Move> = (random: Random) => (state: State) => Move | undefined;

export interface Kind<State = unknown, Move = unknown> {
  rules: Rules<State, Move>;
  config: object;
  evaluate: Evaluate<State, Move>;
  /** A game is cut off after this many moves. */
  longest: number;
  /** The weakest first, as their results rank them. */
  players: Record<string, Player<State, Move>>;
  expert: Player<State, Move>;
  /** A strong player that does not share the judge's values. */
  otherBot?: Player<State, Move>;
  /** A blunder to play in place of the move that was meant, if this position has one. */
  blunder: (state: State, meant: Move) => Move | undefined;
  /** The blunder comes at the first chance after a random move below this. */
  plantBefore: number;
  /** Whether a judge that knows the game could not have found this mistake. */
  isFalseAlarm?: (state: State, mistake: Mistake<Move>) => boolean;
}

const defineKind = <State, Move>(kind: Kind<State, Move>): Kind => kind as Kind;

/** Plays a game. With `plantFrom`, `planted` is the index of its blunder, if it had the chance. */
function play(
  { rules, config, longest, blunder }: Kind,
  player: Kind['expert'],
  seed: string,
  plantFrom = Infinity,
): { record: GameRecord; planted?: number } {
  const { id: game, version } = rules;
  const record: GameRecord = { format: 1, game, version, config, seed, moves: [], ticks: 0 };
  const choose = player(Random.fromSeed(`player ${seed}`));
  let state = rules.start(rules.parseConfig(config), seed);
  let planted: number | undefined;

  while (rules.status(state) === 'playing' && record.moves.length < longest) {
    const meant = rules.moves(state).length > 0 ? choose(state) : undefined;
    const isDue = meant !== undefined && planted === undefined && record.moves.length >= plantFrom;
    const wrong = isDue ? blunder(state, meant) : undefined;
    if (wrong !== undefined) planted = record.moves.length;
    const move = wrong ?? meant;
    const step = move === undefined ? undefined : rules.play(state, move);
    if (step) record.moves.push([record.ticks, move]);
    else if (rules.tick) record.ticks++;
    else throw new Error(`No legal move was made on\n${rules.draw(state)}`);
    state = (step ?? rules.tick?.(state))?.state;
  }
  return { record, planted };
}

/** A player's accuracy in each of so many games, and in how many a moment was a false alarm. */
export function reviewsOf(
  kind: Kind,
  player: Kind['expert'],
  games: number,
): { accuracies: number[]; falseAlarms: number } {
  const { rules, evaluate, isFalseAlarm } = kind;
  const results = Array.from({ length: games }, (_, game) => {
    const { record } = play(kind, player, `review-${game}`);
    const { accuracy = 100, moments } = review(rules, record, evaluate);
    const stateAt = (index: number): unknown =>
      replay(rules, { ...record, moves: record.moves.slice(0, index) });
    return {
      accuracy,
      isFalse: moments.some((moment) => isFalseAlarm?.(stateAt(moment.index), moment)),
    };
  });
  return {
    accuracies: results.map(({ accuracy }) => accuracy),
    falseAlarms: results.filter(({ isFalse }) => isFalse).length,
  };
}

/** In how many of so many games with one planted blunder the review shows it. */
export function blundersFound(kind: Kind, player: Kind['expert'], games: number): number {
  let found = 0;
  for (let game = 0, tried = 0; tried < games; game++) {
    const seed = `blunder-${game}`;
    const from = Random.fromSeed(seed).below(kind.plantBefore);
    const { record, planted } = play(kind, player, seed, from);
    if (planted === undefined) continue;
    tried++;
    const { moments } = review(kind.rules, record, kind.evaluate);
    if (moments.some(({ index }) => index === planted)) found++;
  }
  return found;
}

type Of2048 = Kind<game2048.State, game2048.Move>;

const slider =
  (name: keyof typeof SLIDERS): Of2048['expert'] =>
  (random) =>
  (state) =>
    SLIDERS[name](state, undefined, random);

/** The board after a slide, without its new tiles. */
function slid(state: game2048.State, move: game2048.Move): number[] {
  const { state: next = state, effects = [] } = game2048.rules.play(state, move) ?? {};
  const cells = [...next.cells];
  for (const effect of effects) if (effect.type === 'spawn') cells[effect.cell] = 0;
  return cells;
}

const countTiles = (cells: readonly number[]): number => cells.filter(Boolean).length;

/** On a board that is two thirds full, it pulls the largest tile out of its corner, and joins none. */
const leavingCorner: Of2048['blunder'] = (state, meant) => {
  const { size, cells } = state;
  const corners = [0, size - 1, size * (size - 1), size * size - 1];
  const isCornered = (board: readonly number[]): boolean =>
    corners.some((corner) => board[corner] === Math.max(...board));
  if (3 * countTiles(cells) < 2 * cells.length) return undefined;
  if (!isCornered(cells) || !isCornered(slid(state, meant))) return undefined;
  return game2048.rules.moves(state).find((move) => {
    const after = slid(state, move);
    return !isCornered(after) && countTiles(after) === countTiles(cells);
  });
};

/** On a board that is two thirds full, it joins three pairs fewer than the move that was meant. */
const joiningFewer: Of2048['blunder'] = (state, meant) => {
  if (3 * countTiles(state.cells) < 2 * state.cells.length) return undefined;
  const least = countTiles(slid(state, meant)) + 3;
  return game2048.rules.moves(state).find((move) => countTiles(slid(state, move)) >= least);
};

/** @param judge By default, the search bot. */
export function kindOf2048(
  config: Partial<game2048.Config>,
  longest: number,
  judge = bot2048,
): Kind {
  return defineKind({
    rules: game2048.rules,
    config,
    evaluate: judge.evaluate,
    longest,
    players: Object.fromEntries(
      (['random', 'novice', 'casual', 'keen'] as const).map((name) => [name, slider(name)]),
    ),
    expert: () => judge.bot,
    otherBot: judge === bot2048 ? undefined : () => bot2048.bot,
    blunder: config.spawns ? joiningFewer : leavingCorner,
    plantBefore: longest / 2,
    // No slide halves the chances on a board that is half empty.
    isFalseAlarm: ({ cells }, { played, best }) =>
      2 * countTiles(cells) <= cells.length && 2 * played.value < best.value,
  });
}

type OfEmojinos = Kind<emojinos.State, emojinos.Move>;

/** Where the meant move fires two steps or more, it fills that cell with a tile that fires none. */
const blockingChain: OfEmojinos['blunder'] = (state, meant) => {
  if (state.turn > 0 || emojinos.previewChain(state, meant).length < 2) return undefined;
  return emojinos.rules
    .moves(state)
    .find((move) => move.x === meant.x && move.y === meant.y && !emojinos.preview(state, move));
};

/** In a duel it plays the first side, and the easy bot the other. */
const layer =
  (player: gardeners.Player): OfEmojinos['expert'] =>
  (random) =>
  (state) =>
    state.turn > 0 ? emojinosBot.duelMove(state, 'easy') : player(state, random);

const ofEmojinos = (config: object, players: Record<string, gardeners.Player>): Kind =>
  defineKind({
    rules: emojinos.rules,
    config,
    evaluate: (state) => (state.turn > 0 ? [] : emojinosBot.evaluate(state)),
    longest: 20,
    players: Object.fromEntries(Object.entries(players).map(([name, each]) => [name, layer(each)])),
    expert: layer(emojinosBot.bot),
    blunder: blockingChain,
    plantBefore: 12,
  });

export const GARDEN = ofEmojinos(
  {},
  {
    mindless: gardeners.mindless,
    'any spark': gardeners.sparkFollowers['any spark'],
    planner: gardeners.planner,
    keen: gardeners.keen,
  },
);

export const DUEL = ofEmojinos({ mode: 'duel', opponent: 'bot', strength: 'easy' }, DUEL_PLAYERS);

type OfDig = Kind<dig.State, dig.Move>;

/** It presses one key of a plan at a time. Its pauses are left out, since they are no moves. */
const digger =
  (player: Digger): OfDig['expert'] =>
  (random) => {
    let plan: dig.Move[] = [];
    let row = -1;
    return (state) => {
      if (plan.length === 0 || state.player.y !== row) {
        plan = player(state, random).filter((input) => typeof input === 'string');
      }
      row = state.player.y;
      return plan.shift();
    };
  };

export const RACE = defineKind<dig.State, dig.Move>({
  rules: dig.rules,
  config: {},
  evaluate: digBot.evaluate,
  longest: 100,
  players: {
    'random keys': digger(DIGGERS['random keys']),
    novice: digger(DIGGERS.novice),
    casual: digger(DIGGERS['casual, by speed']),
    keen: digger(DIGGERS.keen),
  },
  expert: () => digBot.bot,
  // It digs a lone tile, the slowest kind, where it meant to step on.
  blunder: (state, meant) =>
    meant !== 'dig' &&
    dig.rules.play(state, 'dig') &&
    dig.clusterAt(state.shaft, state.player).length === 1
      ? 'dig'
      : undefined,
  plantBefore: 30,
});
