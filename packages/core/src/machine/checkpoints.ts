// What spares a game from being played again from its start. One move can be costly.
import { Random } from '../random.ts';
import type { Position } from '../record.ts';
import { CHECKPOINT_EVERY, type Present, type ShelvedGame } from './types.ts';

export const checkpointAt = (moves: number): number => Math.floor(moves / CHECKPOINT_EVERY);

/** The last checkpoint at or before that move. A game that was resumed lacks some. */
export function checkpointBefore<State>(checkpoints: State[], moves: number): Position<State> {
  const at = checkpoints.findLastIndex(
    (state, index) => state !== undefined && index <= checkpointAt(moves),
  );
  return { state: checkpoints[at] as State, moves: at * CHECKPOINT_EVERY };
}

/** Adds the state after that many moves to `checkpoints`, if it is one that they lack. */
export function fillIn<State>(checkpoints: State[], state: State, moves: number): void {
  if (moves % CHECKPOINT_EVERY === 0) checkpoints[checkpointAt(moves)] ??= state;
}

/** Lets a game resume with no replay. It is plain JSON, so that a save can hold it. */
export interface Shortcut<State = unknown> {
  /** A hash of the first state. It changes with the shape of the state, which may change at any release. */
  start: number;
  /** Where the record ends. */
  state: State;
  /** The last checkpoint before the last move, for an undo. */
  checkpoint?: State;
}

// A game's first state is hashed at every save.
let lastHashed: { value: unknown; hash: number } | undefined;

function hashOf(value: unknown): number {
  if (!lastHashed || lastHashed.value !== value)
    lastHashed = { value, hash: Random.fromSeed(JSON.stringify(value)).below(0x1_0000_0000) };
  return lastHashed.hash;
}

// By the record's list of moves. So no input can claim a shortcut, and the context shows none.
const shortcuts = new WeakMap<object, [Shortcut, ticks: number, undone: unknown]>();

/** Vouches that `game` is legal, and leads where `shortcut` says. */
export function setShortcut({ record, undone }: ShelvedGame, shortcut: Shortcut): void {
  shortcuts.set(record.moves, [shortcut, record.ticks, undone]);
}

/** @param first The game's first state. If it is not what it was, the shortcut does not hold. */
export function getShortcut<State>(
  { record, undone }: ShelvedGame,
  first?: State,
): Shortcut<State> | undefined {
  const [shortcut, ticks, knownUndone] = shortcuts.get(record.moves) ?? [];
  const isSameGame = ticks === record.ticks && knownUndone === undone;
  const holds = isSameGame && (first === undefined || shortcut?.start === hashOf(first));
  return holds ? (shortcut as Shortcut<State>) : undefined;
}

/** All that it takes to bring a game back, which then needs no replay. */
export function shelve<Move>(game: Present<unknown, Move>): ShelvedGame<Move> {
  const { state, record, undone, isEndUnassisted, checkpoints } = game;
  const last = checkpointAt(record.moves.length - 1);
  // A game whose clock has run has no undo.
  const checkpoint = last > 0 && record.ticks === 0 ? checkpoints[last] : undefined;
  const hasBegun = record.moves.length + record.ticks + undone.length > 0;
  if (hasBegun) setShortcut(game, { start: hashOf(checkpoints[0]), state, checkpoint });
  return { record, undone, ...(isEndUnassisted && { isEndUnassisted }) };
}
