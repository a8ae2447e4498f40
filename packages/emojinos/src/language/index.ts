// What an editor of rules needs.
export { readRuleLines, type RuleLine } from './read-rules.ts';
export { DIRECTIONS, EMPTY, VARIABLES, writeRule } from './rule.ts';
export { cellsIn } from './tokens.ts';
