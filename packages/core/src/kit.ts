// What it takes to write a game. Programs that only play one need just the main entry.
export { getShortcut, setShortcut, shelve } from './machine/checkpoints.ts';
export { clockedControls, paused, refusal, turnControls } from './machine/controls.ts';
export type { Exact } from './machine/exact.ts';
export { prepareEvent } from './machine/history.ts';
export { presentOf } from './machine/seek.ts';
export { aboutGame, setupGame, type About } from './machine/setup.ts';
export { topState, type GameActor, type GameSnapshot, type ShelvedGame } from './machine/types.ts';
export { packMoves, unpackMoves } from './pack.ts';
export { Random, type RandomState } from './random.ts';
export {
  drawGrid,
  linesOf,
  mismatch,
  quote,
  readChoice,
  readGrid,
  readInteger,
  readList,
  readObject,
  readText,
  rectangular,
} from './read.ts';
export { checkVersion, MAX_MOVES, NewerFormatError, parseRecord, playThrough } from './record.ts';
export { boardName } from './rules.ts';
export { exceededLimit } from './verify.ts';
