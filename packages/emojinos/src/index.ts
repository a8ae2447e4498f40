export type { Rule } from './language/rule.ts';
export { delays, exactMachine, machine, type ExactActor } from './machine.ts';
export { openCells } from './turn.ts';
export { positionOf } from './position.ts';
export { levels, levelsOf } from './modes/levels.ts';
export { prepareMove, preview, previewChain, previewSetup } from './preview.ts';
export { rules } from './rules.ts';
export type { Cell, Change, Config, Effect, Move, Placed, Rewrite, State } from './types.ts';
