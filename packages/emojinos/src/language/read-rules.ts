import { InputError } from '@games/core';
import { linesOf } from '@games/core/kit';
import { readRule, type Reading } from './read-rule.ts';
import { DIRECTIONS, SIGNS, type Rule } from './rule.ts';
import { tokenize } from './tokens.ts';

const MAX_RULES = 500;
const MAX_BYTES = 100_000;

/** The marks of a quotation, a list's bullet or number, or the language after a code fence. */
const PASTED = /^\s*(?:(?:>|&gt;)\s*)*(?:```[\w-]*|[-*•]\s|\d+[.)])?/u;
/** Two of the signs are also emoji. Those are tiles, unless they are marked as text. */
const SIGN = /^\s*([↑↓←→]|[↔↕]\ufe0e)/u;

function untangle(line: string): string {
  const nameOf = (sign: string) => DIRECTIONS.find((direction) => SIGNS[direction] === sign);
  return line.replace(PASTED, '').replace(SIGN, (_, sign: string) => `${nameOf(sign) ?? ''} `);
}

/** One line of a rule text that is neither blank nor only a comment. It counts from 1. */
export type RuleLine = { line: number } & Reading;

export function checkLength(text: string): void {
  let bytes = 0;
  for (const character of text) {
    const code = character.codePointAt(0) ?? 0;
    bytes += 1 + Number(code >= 0x80) + Number(code >= 0x800) + Number(code >= 0x10000);
    if (bytes > MAX_BYTES) {
      throw new InputError(`The rules are longer than ${MAX_BYTES / 1000} kB.`);
    }
  }
}

/** Reads each line as a rule, or as the causes why it is none. Only a text past a limit throws. */
export function readRuleLines(text: string): RuleLine[] {
  checkLength(text);
  const lines = linesOf(text)
    .map((line, index) => ({ line: index + 1, tokens: tokenize(untangle(line)) }))
    .filter(({ tokens }) => tokens.length > 0);
  if (lines.length > MAX_RULES) {
    throw new InputError(`There are ${lines.length} rules. The limit is ${MAX_RULES}.`);
  }
  return lines.map(({ line, tokens }) => {
    const reading = readRule(tokens);
    if ('rule' in reading) return { line, ...reading };
    return { line, ...reading, causes: reading.causes.map((cause) => `Line ${line}: ${cause}`) };
  });
}

/** Reads a rule text. Its `InputError` has a line for each fault, with the line number and cause. */
export function readRules(text: string): Rule[] {
  const lines = readRuleLines(text);
  const faults = lines.flatMap((each) => ('causes' in each ? each.causes : []));
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  return lines.flatMap((each) => ('rule' in each ? each.rule : []));
}
