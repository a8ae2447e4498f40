import { readList, readObject, readText, within } from '../read.ts';
import {
  checkVersion,
  MAX_MOVES,
  parseRecord,
  playLegal,
  playThrough,
  type GameRecord,
  type Position,
} from '../record.ts';
import type { Rules, Step } from '../rules.ts';
import { checkpointAt, checkpointBefore, fillIn, getShortcut, shelve } from './checkpoints.ts';
import { followRecord, presentOf } from './seek.ts';
import {
  CHECKPOINT_EVERY,
  type GameContext,
  type GameEvent,
  type GameInput,
  type Present,
  type ShelvedGame,
} from './types.ts';

/**
 * Starts or resumes a game. Throws `InputError` for anything wrong in `input`.
 *
 * @param known The game in play. What a record shares with it is not played again.
 */
export function openGame<State, Move>(
  rules: Rules<State, Move>,
  input: GameInput = {},
  known?: Present<State, Move>,
): GameContext<State, Move, never> {
  const isNew = input.record === undefined;
  const record = isNew ? newRecord(rules, input) : parseRecord(rules, input.record, known?.record);
  const from = known && lastShared(known, record);
  const checkpoints = from
    ? known.checkpoints.slice(0, checkpointAt(from.moves) + 1)
    : [rules.start(record.config, record.seed, record.version)];
  const { moves, ticks } = record;
  const shortcut = isNew ? undefined : getShortcut(input as ShelvedGame, checkpoints[0] as State);
  if (shortcut?.checkpoint) checkpoints[checkpointAt(moves.length - 1)] = shortcut.checkpoint;
  const state = playOn(
    rules,
    record,
    checkpoints,
    shortcut ? { state: shortcut.state, moves: moves.length, ticks } : from,
  );
  const undone = readUndone(rules, input.undone ?? [], moves.length);
  if (!shortcut) checkUndone(rules, undone, state, moves.length);
  return {
    state,
    record,
    cause: isNew ? 'start' : 'load',
    before: state,
    effects: [],
    shown: 0,
    undone,
    isEndUnassisted: input.isEndUnassisted === true && undone.length > 0,
    abandoned: input.abandoned ? readAbandoned(rules, input.abandoned) : null,
    checkpoints,
    present: null,
  };
}

/** Plays a record to its end, and notes the states on the way: in `checkpoints`, and for undo. */
function playOn<State, Move>(
  rules: Rules<State, Move>,
  record: GameRecord<Move>,
  checkpoints: State[],
  from = checkpointBefore(checkpoints, record.moves.length),
): State {
  return playThrough(rules, record, {
    from,
    visit(reached, movesPlayed) {
      // A clock may have run on since the move before `from`.
      if (movesPlayed > from.moves || !rules.tick) fillIn(checkpoints, reached, movesPlayed);
      const isRecent = record.moves.length - movesPlayed <= CHECKPOINT_EVERY;
      if (isRecent && !rules.tick) remember(record.moves, movesPlayed, reached);
    },
  });
}

/** The latest position that `known` has at hand, of those that `record` passes through too. */
function lastShared<State>(known: Present<State>, record: GameRecord): Position<State> | undefined {
  const { moves, ticks } = known.record;
  const count = moves.findLastIndex((entry, index) => entry === record.moves[index]) + 1;
  if (count === 0) return undefined;
  const next = moves[count];
  if (!next && ticks <= (record.moves[count]?.[0] ?? record.ticks)) {
    return { state: known.state, moves: count, ticks };
  }
  const state = next && (recall(next) as State | undefined);
  return state ? { state, moves: count } : checkpointBefore(known.checkpoints, count);
}

function newRecord<Move>(
  rules: Rules<unknown, Move>,
  { seed = freshSeed(), config = {}, version = rules.version }: GameInput,
): GameRecord<Move> {
  return {
    format: 1,
    game: rules.id,
    version: checkVersion('input', { version }, 'version', rules.version),
    config: rules.parseConfig(config),
    seed: readText('seed', seed),
    moves: [],
    ticks: 0,
  };
}

function readUndone<Move>(
  rules: Rules<unknown, Move>,
  input: unknown,
  movesPlayed: number,
): Move[] {
  const list = readList('undone', input, rules.tick ? 0 : MAX_MOVES - movesPlayed);
  return within('undone', () => list.map((move) => rules.parseMove(move)));
}

function checkUndone<State, Move>(
  rules: Rules<State, Move>,
  undone: Move[],
  state: State,
  movesPlayed: number,
): void {
  within('undone', () =>
    undone
      .toReversed()
      .reduce((ahead, move, index) => playLegal(rules, ahead, move, movesPlayed + index), state),
  );
}

function readAbandoned<Move>(rules: Rules<unknown, Move>, input: unknown): ShelvedGame<Move> {
  const fields = readObject('abandoned', input, ['record', 'undone', 'isEndUnassisted']);
  const record = fields.record ?? null;
  return shelve(within('abandoned', () => openGame(rules, { ...fields, record })));
}

const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const LENGTH = 10;

/** The only use of `Math.random`: all else follows from the seed. It avoids look-alike characters. */
function freshSeed(): string {
  // eslint-disable-next-line no-restricted-syntax -- choosing a seed is no part of the rules
  const letter = (): string => LETTERS.charAt(Math.floor(Math.random() * LETTERS.length));
  return Array.from({ length: LENGTH }, letter).join('');
}

type Entry = [tick: number, move: unknown];

// The state that each of a record's latest moves was played in. One move can be costly, so an
// undo should replay none. This is no part of the context, which an inspector shows in full.
const states = new WeakMap<Entry, unknown>();

/** Notes the state that the move at `index` was played in, and forgets one from long before. */
function remember(moves: readonly Entry[], index: number, state: unknown): void {
  const [entry, old] = [moves[index], moves[index - CHECKPOINT_EVERY]];
  if (entry) states.set(entry, state);
  if (old) states.delete(old);
}

const recall = (entry: Entry): unknown => states.get(entry);

/** Adds a move, already played as `step`, to the game. */
export function append<State, Move, Effect>(
  context: GameContext<State, Move, Effect>,
  move: Move,
  { state, effects }: Step<State, Effect>,
): GameContext<State, Move, Effect> {
  const { record } = context;
  // On long games `concat` copies several times faster than a spread.
  const moves = record.moves.concat([[record.ticks, move]]);
  // A game whose clock has run has no undo.
  if (record.ticks === 0) remember(moves, record.moves.length, context.state);
  const checkpoints =
    moves.length % CHECKPOINT_EVERY === 0 ? [...context.checkpoints] : context.checkpoints;
  fillIn(checkpoints, state, moves.length);
  return followRecord({
    state,
    record: { ...record, moves },
    cause: 'move',
    before: context.state,
    effects,
    shown: 0,
    undone: [],
    isEndUnassisted: false,
    abandoned: null,
    checkpoints,
    present: context.present,
  });
}

/** Takes back the last move. If it was long ago, that means replaying from a checkpoint. */
export function takeBack<State, Move, Effect>(
  rules: Rules<State, Move>,
  context: GameContext<State, Move, Effect>,
): GameContext<State, Move, Effect> | undefined {
  const last = context.record.moves.at(-1);
  if (!last) return undefined;
  const moves = context.record.moves.slice(0, -1);
  const record = { ...context.record, moves, assisted: true as const };
  const checkpoints = context.checkpoints.slice(0, checkpointAt(moves.length) + 1);
  const state = (recall(last) as State | undefined) ?? playOn(rules, record, checkpoints);
  const isAtEnd = !context.record.assisted && rules.status(context.state) !== 'playing';
  return {
    ...context,
    state,
    record,
    cause: 'undo',
    before: state,
    effects: [],
    shown: 0,
    undone: [...context.undone, last[1]],
    isEndUnassisted: isAtEnd || context.isEndUnassisted,
    checkpoints,
  };
}

/**
 * Computes a few milliseconds of the moves that an event would play, and returns whether it is ready to send.
 *
 * @param prepare Does the same for one move, so that `rules.play` can go on from there.
 */
export function prepareEvent<State, Move>(
  rules: Rules<State, Move>,
  prepare: (state: State, move: Move) => boolean,
  { state, record: { moves }, undone, abandoned, checkpoints }: GameContext<State, Move>,
  event: GameEvent<Move>,
): boolean {
  if (event.type === 'move') return prepare(state, event.move);
  if (event.type === 'redo') return undone.slice(-1).every((move) => prepare(state, move));
  if (event.type !== 'undo' || abandoned || moves.length === 0) return true;

  // An undo needs the state that the last move was played in.
  const start = checkpointBefore(checkpoints, moves.length - 1);
  const from = Math.max(moves.findLastIndex(recall), start.moves);
  for (const [index, entry] of moves.slice(from, -1).entries()) {
    const before = (recall(entry) as State | undefined) ?? start.state;
    if (!prepare(before, entry[1])) return false;
    remember(moves, from + index + 1, playLegal(rules, before, entry[1], from + index));
  }
  return true;
}

/**
 * Makes a redo of the move that led from `before` to `played`. To look back at a finished game is no
 * help, so its last move brings back the result as it was.
 */
export function asRedo<Context extends GameContext>(before: Context, played: Context): Context {
  const undone = before.undone.slice(0, -1);
  const { isEndUnassisted } = before;
  if (undone.length > 0) return { ...played, cause: 'redo', undone, isEndUnassisted };
  const record = { ...played.record };
  if (isEndUnassisted) delete record.assisted;
  return { ...played, cause: 'redo', record };
}

export function restart<State, Move>(
  rules: Rules<State, Move>,
  context: GameContext<State, Move>,
  { seed, config = context.record.config, version }: GameInput,
): GameContext<State, Move, never> {
  const left = presentOf(context);
  const { record } = left;
  // A retry is the same game again, so it keeps its rules. Any other game gets the pinned or the latest.
  const isRetry =
    seed === record.seed &&
    JSON.stringify(rules.parseConfig(config)) === JSON.stringify(record.config);
  return {
    ...openGame(rules, {
      seed,
      config,
      version: version ?? (isRetry ? record.version : context.pinnedVersion),
    }),
    // Restarting twice must not push out the game that was really being played.
    abandoned: left.abandoned ?? shelve(left),
  };
}
