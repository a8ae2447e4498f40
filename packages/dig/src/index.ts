export { isDescent } from './descent/rules.ts';
export { stratumAt } from './descent/strata.ts';
export type { DescentEffect, DescentState, Stratum } from './descent/types.ts';
export { exactMachine, machine, type ExactActor } from './machine.ts';
export { ticks, timeLeft } from './race.ts';
export { rules } from './rules.ts';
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
