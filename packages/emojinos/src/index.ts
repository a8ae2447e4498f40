export type { Rule } from './language/rule.ts';
export { delays, machine } from './machine.ts';
export { rules } from './rules.ts';
export type { Change, Config, Effect, Move, State } from './types.ts';
