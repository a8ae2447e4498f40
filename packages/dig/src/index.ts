export { machine } from './machine.ts';
export { ticks } from './pace.ts';
export { timeLeft } from './race.ts';
export { rules } from './rules.ts';
export { clusterAt, isCovered } from './shaft.ts';
export type { Action, Cell, Config, Difficulty, Effect, Move, Power, State } from './types.ts';
