import { within } from '../input-error.ts';
import { readList, readObject, readText } from '../read.ts';
import { MAX_MOVES, parseRecord, type GameRecord } from '../record.ts';
import { playLegal, playThrough } from '../replay.ts';
import type { Rules } from '../rules.ts';
import { CHECKPOINT_EVERY, type GameContext, type GameInput, type ShelvedGame } from './context.ts';
import { remember } from './recent.ts';
import { freshSeed } from './seed.ts';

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
  { seed = freshSeed(), config = {} }: GameInput,
): GameRecord<Move> {
  return {
    format: 1,
    game: rules.id,
    version: rules.version,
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
