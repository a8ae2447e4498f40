export type {
  GameContext,
  GameEmitted,
  GameEvent,
  GameInput,
  Happening,
  Rejection,
} from './machine/types.ts';
export { InputError } from './read.ts';
export { replay, type GameRecord } from './record.ts';
export type { GameEffect, Ranking, Rules, Status, Step } from './rules.ts';
export { verify, type Verdict, type VerifyOptions } from './verify.ts';
