import { Random } from '@games/core/kit';
import { clusterAt, EMPTY, ROCKS, tileAt, withTile } from '../shaft.ts';
import type { Action, Cell, ClusterCell, Move, Shaft, State } from '../types.ts';
import { BEAT, isOpen, moveBlocks, remove, threatTo } from './blocks.ts';
import {
  BAND,
  CAPSULE,
  drainAt,
  DYNAMITE,
  GAS,
  ICE,
  makeBand,
  strataAbove,
  stratumAt,
  TANK,
} from './strata.ts';
import type { DescentState, DescentStep, Draft, Loss } from './types.ts';

const TICKS = { step: 8, climb: 12, dig: 14, crack: 9, row: 5, loss: 100 };

const FULL = 100;
const LOW = 25;
/** What each tile does to the air, in percent. `I` is a rock at its last blow. */
const AIR: Partial<Record<string, number>> = { [CAPSULE]: 20, [TANK]: 50, [GAS]: -15, I: -20 };
/** A chain's first group gives this much, its second twice as much, and so on. */
const CHAIN_AIR = 2;

/** The rows that the state holds, and how many of them stay above the player. */
const ROWS = 30;
const ROWS_ABOVE = 12;
/** The square of the distance that dynamite reaches. */
const BLAST = 5;

export const isDescent = (state: State): state is DescentState => 'lives' in state;

export function start(seed: string, version: number): DescentState {
  const random = Random.fromSeed(seed);
  const bands = Array.from({ length: ROWS / BAND }, (_, band) => makeBand(band * BAND, random));
  return {
    shaft: bands.flat(),
    player: { x: 3, y: 0 },
    action: null,
    time: null,
    powers: { drill: 0, shield: 0 },
    version,
    top: 0,
    depth: 0,
    air: FULL,
    lives: 3,
    slabs: [],
    warning: 0,
    loss: null,
    longestChain: 0,
    random: random.state,
  };
}

/** A step goes into an open cell, or up onto a block with room on top. Any other block is dug. */
export function play(before: DescentState, move: Move): DescentStep | undefined {
  const { shaft, player: from } = before;
  const { x, y } = from;
  const to = move === 'dig' ? { x, y: y + 1 } : { x: move === 'left' ? x - 1 : x + 1, y };
  const tile = shaft[to.y]?.[to.x];
  if (before.action || before.loss || !tile) return undefined;

  const draft: Draft = { state: { ...before, time: before.time ?? 0 }, effects: [] };
  const ledge = shaft[y - 1]?.[to.x];
  if (isOpen(tile)) walk(draft, 'step', to);
  else if (to.y === y && shaft[y - 1]?.[x] === EMPTY && isOpen(ledge) && ledge !== GAS)
    walk(draft, 'climb', { x: to.x, y: y - 1 });
  else dig(draft, tile, to);
  return draft;
}

function walk(draft: Draft, type: 'step' | 'climb', to: Cell): void {
  draft.effects.push({ type, from: draft.state.player, to, ticks: TICKS[type] });
  begin(draft, 'stepping', TICKS[type], to);
}

function dig(draft: Draft, tile: string, cell: Cell): void {
  const { state, effects } = draft;
  const cracked = ROCKS.includes(tile) && ROCKS[ROCKS.indexOf(tile) + 1];
  if (cracked) {
    state.shaft = withTile(state.shaft, [cell], cracked);
    effects.push({ type: 'crack', cell, ticks: TICKS.crack });
    begin(draft, 'digging', TICKS.crack);
    return;
  }
  const cells = (tile === DYNAMITE ? blastAt : clusterAt)(state.shaft, cell);
  remove(draft, cells);
  effects.push({ type: 'dig', tile, cells, ticks: TICKS.dig });
  begin(draft, 'digging', TICKS.dig, cell);
  changeAir(draft, tile, cell);
}

const blastAt = (shaft: Shaft, from: Cell): ClusterCell[] =>
  shaft.flatMap((row, y) =>
    Array.from(row).flatMap((tile, x) => {
      const square = (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y);
      return square > BLAST || isOpen(tile) ? [] : { x, y, distance: Math.sqrt(square) };
    }),
  );

/** The player is in the new cell at once, so a step always gets out from under a block. */
function begin(draft: Draft, type: Action['type'], ticks: number, to = draft.state.player): void {
  const { state, effects } = draft;
  const { player: from, time: start } = state;
  state.action = { type, start, end: start + ticks, from, to };
  if (to === from) return;
  state.player = to;
  if (to.x !== from.x) state.warning = 0;
  const depth = state.top + to.y;
  if (strataAbove(depth) > strataAbove(state.depth))
    effects.push({ type: 'stratum', stratum: stratumAt(depth), depth });
  state.depth = Math.max(state.depth, depth);
  touch(draft);
}

/** Applies whatever shares the player's cell. */
function touch(draft: Draft): void {
  const { shaft, player } = draft.state;
  const tile = tileAt(shaft, player);
  if (!isOpen(tile)) {
    lose(draft, 'crushed');
  } else if (tile !== EMPTY) {
    remove(draft, [player]);
    changeAir(draft, tile, player);
  }
}

function changeAir(draft: Draft, tile: string, cell: Cell, change = AIR[tile]): void {
  const { state, effects } = draft;
  if (!change) return;
  effects.push({ type: 'air', tile, cell, change });
  state.air = Math.min(state.air + change, FULL);
  if (state.air <= 0) lose(draft, tile === GAS ? 'gas' : 'rock');
}

function lose(draft: Draft, cause: Loss): void {
  const { state, effects } = draft;
  if (state.loss) return;
  effects.push({ type: 'lose', cause });
  state.loss = cause;
  state.air = Math.max(state.air, 0);
  state.warning = 0;
  state.action = null;
  if (--state.lives > 0) begin(draft, 'stunned', TICKS.loss);
}

/** The next life begins in the same cell, with no block over it or over its neighbours. */
function revive(draft: Draft): void {
  const { state, effects } = draft;
  const { shaft, player } = state;
  const above = shaft
    .slice(0, player.y)
    .flatMap((row, y) =>
      [-1, 0, 1].flatMap((by) => (row[player.x + by] ? { x: player.x + by, y } : [])),
    );
  remove(draft, [player, ...above]);
  effects.push({ type: 'revive' });
  state.loss = state.action = null;
  state.air = FULL;
}

/** Drops a player with nothing firm below by one row. Returns whether there was a drop. */
export function fall(draft: Draft): boolean {
  const { state, effects } = draft;
  const { action, player } = state;
  const below = { x: player.x, y: player.y + 1 };
  const tile = state.shaft[below.y]?.[below.x];
  const from = action?.type === 'falling' && action.from;
  state.action = null;
  if (tile === ICE) {
    remove(draft, [below]);
    effects.push({ type: 'dig', tile, cells: [{ ...below, distance: 0 }], ticks: TICKS.row });
  } else if (!isOpen(tile)) {
    if (from) effects.push({ type: 'land', cell: player, rows: player.y - from.y });
    return false;
  }
  begin(draft, 'falling', TICKS.row, below);
  // A fall of many rows is one action, which grows.
  if (from && !state.loss) state.action = { ...action, end: state.time + TICKS.row, to: below };
  return true;
}

/** Swaps the highest rows for new ones below. */
function scroll(state: Draft['state']): void {
  const raised = ({ x, y }: Cell): Cell => ({ x, y: y - BAND });
  const { action } = state;
  const random = new Random(state.random);
  state.shaft = [...state.shaft.slice(BAND), ...makeBand(state.top + ROWS, random)];
  state.random = random.state;
  state.top += BAND;
  state.player = raised(state.player);
  state.action = action && { ...action, from: raised(action.from), to: raised(action.to) };
  state.slabs = state.slabs.flatMap((slab) => {
    const cells = slab.cells.map(raised).filter(({ y }) => y >= 0);
    return cells.length > 0 ? { ...slab, cells } : [];
  });
}

export function tick(before: DescentState): DescentStep {
  if (before.time === null || before.lives === 0) return { state: before, effects: [] };
  const draft: Draft = { state: { ...before, time: before.time + 1 }, effects: [] };
  // All stands still after a loss, so that its cause can be seen.
  if (!before.loss) advance(draft);
  else if (draft.state.time === before.action?.end) revive(draft);
  return draft;
}

function advance(draft: Draft): void {
  const { state, effects } = draft;
  if (state.player.y >= ROWS_ABOVE + BAND) scroll(state);
  if (state.time % BEAT === 0) {
    moveBlocks(draft);
    for (const effect of effects) {
      if (effect.type !== 'chain') continue;
      state.longestChain = Math.max(state.longestChain, effect.link);
      changeAir(draft, effect.tile, effect.cells[0] ?? state.player, CHAIN_AIR * effect.link);
    }
    touch(draft);
  }
  if (state.time >= (state.action?.end ?? 0) && !state.loss) fall(draft);
  if (state.loss) return;

  // A player in mid-air cannot step aside, so that time does not count.
  if (!threatTo(state)) state.warning = 0;
  else if (state.action?.type !== 'falling' && state.warning++ === 0)
    effects.push({ type: 'warning' });
  state.air -= drainAt(state.depth);
  if (state.air <= 0) lose(draft, 'air');
  else if (state.air < LOW && state.time % 60 === 0) effects.push({ type: 'gasp' });
}
