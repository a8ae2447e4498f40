export { sizes } from './config.ts';
export { delays, exactMachine, machine, type ExactActor } from './machine.ts';
export { rules } from './rules.ts';
export type { Config, Direction, Effect, Move, State } from './types.ts';
