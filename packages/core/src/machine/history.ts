import { readList, readObject, readText, within } from '../read.ts';
import {
  checkVersion,
  MAX_MOVES,
  parseRecord,
  playLegal,
  playThrough,
  type GameRecord,
} from '../record.ts';
import type { Rules, Step } from '../rules.ts';
import { presentOf, followRecord } from './seek.ts';
import { CHECKPOINT_EVERY, type GameContext, type GameInput, type ShelvedGame } from './types.ts';

/** Starts or resumes a game. Throws `InputError` for anything wrong in `input`. */
export function openGame<State, Move>(
  rules: Rules<State, Move>,
  input: GameInput = {},
): GameContext<State, Move, never> {
  const isNew = input.record === undefined;
  const record = isNew ? newRecord(rules, input) : parseRecord(rules, input.record);
  const checkpoints: State[] = [];
  const state = playThrough(rules, record, {
    visit(reached, movesPlayed) {
      if (movesPlayed % CHECKPOINT_EVERY === 0) checkpoints.push(reached);
      const isRecent = record.moves.length - movesPlayed <= CHECKPOINT_EVERY;
      if (isRecent && !rules.tick) remember(record.moves, movesPlayed, reached);
    },
  });
  return {
    state,
    record,
    cause: isNew ? 'start' : 'load',
    before: state,
    effects: [],
    shown: 0,
    undone: readUndone(rules, input.undone ?? [], state, record.moves.length),
    abandoned: input.abandoned ? readAbandoned(rules, input.abandoned) : null,
    checkpoints,
    present: null,
  };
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

function readUndone<State, Move>(
  rules: Rules<State, Move>,
  input: unknown,
  state: State,
  movesPlayed: number,
): Move[] {
  const list = readList('undone', input, rules.tick ? 0 : MAX_MOVES - movesPlayed);
  return within('undone', () => {
    const undone = list.map((move) => rules.parseMove(move));
    let ahead = state;
    for (const [index, move] of undone.toReversed().entries()) {
      ahead = playLegal(rules, ahead, move, movesPlayed + index);
    }
    return undone;
  });
}

function readAbandoned<Move>(rules: Rules<unknown, Move>, input: unknown): ShelvedGame<Move> {
  const fields = readObject('abandoned', input, ['record', 'undone']);
  const { record, undone } = within('abandoned', () =>
    openGame(rules, { record: fields.record ?? null, undone: fields.undone }),
  );
  return { record, undone };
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
  const { record, checkpoints } = context;
  // On long games `concat` copies several times faster than a spread.
  const moves = record.moves.concat([[record.ticks, move]]);
  // A game whose clock has run has no undo.
  if (record.ticks === 0) remember(moves, record.moves.length, context.state);
  return followRecord({
    state,
    record: { ...record, moves },
    cause: 'move',
    before: context.state,
    effects,
    shown: 0,
    undone: [],
    abandoned: null,
    checkpoints: moves.length % CHECKPOINT_EVERY === 0 ? [...checkpoints, state] : checkpoints,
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
  const kept = Math.floor(moves.length / CHECKPOINT_EVERY);
  const from = kept * CHECKPOINT_EVERY;
  const replayed = (): State =>
    moves.slice(from).reduce((reached, [, move], index) => {
      remember(moves, from + index, reached);
      return playLegal(rules, reached, move, from + index);
    }, context.checkpoints[kept] as State);
  const state = (recall(last) as State | undefined) ?? replayed();
  return {
    ...context,
    state,
    record: { ...context.record, moves, assisted: true },
    cause: 'undo',
    before: state,
    effects: [],
    shown: 0,
    undone: [...context.undone, last[1]],
    checkpoints: context.checkpoints.slice(0, kept + 1),
  };
}

export function restart<State, Move>(
  rules: Rules<State, Move>,
  context: GameContext<State, Move>,
  { seed, config = context.record.config, version }: GameInput,
): GameContext<State, Move, never> {
  const { record, undone, abandoned } = presentOf(context);
  // A retry is the same game again, so it keeps its rules. Any other game gets the latest.
  const isRetry =
    seed === record.seed &&
    JSON.stringify(rules.parseConfig(config)) === JSON.stringify(record.config);
  return {
    ...openGame(rules, {
      seed,
      config,
      version: version ?? (isRetry ? record.version : undefined),
    }),
    // Restarting twice must not push out the game that was really being played.
    abandoned: abandoned ?? { record, undone },
  };
}
