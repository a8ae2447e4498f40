export { InputError } from './input-error.ts';
export type { GameContext, GameInput } from './machine/context.ts';
export type { GameEvent, Happening, Rejection } from './machine/events.ts';
export type { GameRecord } from './record.ts';
export { replay } from './replay.ts';
export type { GameEffect, Ranking, Rules, Status, Step } from './rules.ts';
