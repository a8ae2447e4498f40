export { exactMachine, machine, type ExactActor } from './machine.ts';
export { rules, ticks, timeLeft } from './rules.ts';
export { clusterAt, isCovered } from './shaft.ts';
export { digTicks, medalTimes } from './versions.ts';
export type {
  Action,
  Cell,
  Config,
  Difficulty,
  Effect,
  Medal,
  Move,
  Power,
  State,
} from './types.ts';
