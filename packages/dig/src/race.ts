import type { Status, Step } from '@games/core';
import { readPosition } from './config.ts';
import {
  clusterAt,
  DRILL,
  EMPTY,
  HAZARD,
  isCovered,
  landingBelow,
  ROCKS,
  SHIELD,
  tileAt,
  withTile,
} from './shaft.ts';
import type { Action, Cell, Config, Effect, Move, Power, State } from './types.ts';
import { digTicks, termsOf } from './versions.ts';

/** Durations in ticks, at 60 ticks a second. */
export const ticks = {
  step: 4,
  /** The dig of a big cluster. `digTicks` gives that of any size. */
  dig: 12,
  /** A dig with the drill, in version 1. */
  drilling: 5,
  /** A fall takes `fall`, and `row` for each row. */
  fall: 2,
  row: 2,
  stun: 45,
  /** How long each power lasts. */
  drill: 150,
  shield: 240,
} as const;

export const millisecondsOf = (time: number): number => Math.round((time * 1000) / 60);

type DigStep = Step<State, Effect>;

export const MOVES: readonly Move[] = ['dig', 'left', 'right'];

/** Each dig at a rock takes as long as that of a cluster of this size. */
const ROCK_SIZE = 3;

const POWERS: Partial<Record<string, Power>> = { [DRILL]: 'drill', [SHIELD]: 'shield' };

export const isFinished = ({ shaft, player }: State): boolean => player.y === shaft.length - 1;

const isOutOfTime = ({ time, deadline = Infinity }: State): boolean => (time ?? 0) >= deadline;

export const status = (state: State): Status =>
  isFinished(state) ? 'won' : isOutOfTime(state) ? 'lost' : 'playing';

const isOver = (state: State): boolean => status(state) !== 'playing';

/** The ticks until a power-up runs out. */
export const timeLeft = ({ powers, time }: State, power: Power): number =>
  Math.max(0, powers[power] - (time ?? 0));

export function start({ difficulty, board, limit }: Config, seed: string, version: number): State {
  const { generate } = termsOf({ version });
  const position = board === undefined ? generate(difficulty, seed) : readPosition(board);
  const powers = { drill: 0, shield: 0 };
  const state = { ...position, action: null, time: null, powers, version };
  // A player whom `config.board` puts in the air lands before the race begins.
  return {
    ...finishActions(arrive(state).state),
    time: null,
    ...(limit && { deadline: 60 * limit }),
  };
}

function begin(state: State, type: Action['type'], length: number, to = state.player): State {
  const start = state.time ?? 0;
  const action = { type, start, end: start + length, from: state.player, to };
  return { ...state, action, time: start };
}

export function play(state: State, move: Move): DigStep | undefined {
  if (state.action || isOver(state)) return undefined;
  return move === 'dig' ? dig(state) : step(state, move === 'left' ? -1 : 1);
}

function step(state: State, way: number): DigStep | undefined {
  const { shaft, player: from } = state;
  const to: Cell = { x: from.x + way, y: from.y };
  if (shaft[to.y]?.[to.x] === undefined) return undefined;
  const effects: Effect[] = [{ type: 'step', from, to, ticks: ticks.step }];
  return { state: begin(state, 'stepping', ticks.step, to), effects };
}

function dig(state: State): DigStep | undefined {
  const { shaft, player } = state;
  if (isCovered(shaft, player)) return undefined;
  const tile = tileAt(shaft, player);
  const cells = clusterAt(shaft, player);
  const size = ROCKS.includes(tile) ? ROCK_SIZE : cells.length;
  const length = digTicks(state, size, timeLeft(state, 'drill') > 0);
  const digging = begin(state, 'digging', length);

  const isFirm = ROCKS.includes(tile) && timeLeft(state, 'shield') === 0;
  const cracked = isFirm ? ROCKS[ROCKS.indexOf(tile) + 1] : undefined;
  return {
    state: { ...digging, shaft: withTile(shaft, cells, cracked ?? EMPTY) },
    effects: [
      cracked
        ? { type: 'crack', cell: player, ticks: length }
        : { type: 'dig', tile, cells, ticks: length },
    ],
  };
}

export function tick(state: State): DigStep {
  if (state.time === null || isOver(state)) return { state, effects: [] };
  const time = state.time + 1;
  const next =
    time === state.action?.end ? complete(state) : { state: { ...state, time }, effects: [] };
  // The limit cuts an action short.
  return isOutOfTime(next.state) ? { ...next, state: { ...next.state, action: null } } : next;
}

/** Ends the current action at its end time. That may begin another. */
function complete(state: State): DigStep {
  const { action } = state;
  if (!action) return { state, effects: [] };
  const { from, to: cell } = action;
  const arrival = arrive({ ...state, player: cell, action: null, time: action.end });
  if (action.type !== 'falling') return arrival;
  const landing: Effect = { type: 'land', cell, rows: cell.y - from.y };
  return { state: arrival.state, effects: [landing, ...arrival.effects] };
}

/** Runs every action to its end, as ticks would. */
export function finishActions(state: State): State {
  let now = state;
  while (now.action) now = complete(now).state;
  return now;
}

/** Applies the effect of the cell that the player has just entered. */
function arrive(state: State): DigStep {
  const { shaft, player: cell } = state;
  if (isFinished(state)) return { state, effects: [{ type: 'finish', cell }] };
  const tile = tileAt(shaft, cell);
  if (tile === EMPTY) return fall(state);
  const power = POWERS[tile];
  if (!power && tile !== HAZARD) return { state, effects: [] };

  const cleared = { ...state, shaft: withTile(shaft, [cell], EMPTY) };
  if (power) {
    const powers = { ...state.powers, [power]: (state.time ?? 0) + ticks[power] };
    return fall({ ...cleared, powers }, { type: 'collect', cell, power, ticks: ticks[power] });
  }
  if (timeLeft(state, 'shield') > 0) return fall(cleared, { type: 'blast', cell, ticks: 0 });
  const effects: Effect[] = [{ type: 'blast', cell, ticks: ticks.stun }];
  return { state: begin(cleared, 'stunned', ticks.stun), effects };
}

function fall(state: State, ...before: Effect[]): DigStep {
  const { shaft, player: from } = state;
  const to = landingBelow(shaft, from);
  const length = ticks.fall + ticks.row * (to.y - from.y);
  return {
    state: begin(state, 'falling', length, to),
    effects: [...before, { type: 'fall', from, to, ticks: length }],
  };
}
