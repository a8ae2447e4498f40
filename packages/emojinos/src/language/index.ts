// What an editor of rules needs.
export * as limits from '../limits.ts';
export { readRuleLines, type RuleLine } from './read-rules.ts';
export { DIRECTIONS, EMPTY, SIGNS, VARIABLES, writeRule } from './rule.ts';
export { cellsIn } from './tokens.ts';
