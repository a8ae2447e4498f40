import { InputError } from '@games/core';
import { linesOf } from '@games/core/kit';
import { readRule } from './read-rule.ts';
import type { Rule } from './rule.ts';
import { tokenize } from './tokens.ts';

const MAX_RULES = 500;
const MAX_BYTES = 100_000;

/** A code fence, or the bullet or number of a list, as a paste from a chat or a document has. */
const PASTED = /^\s*(?:```.*|(?:[-*•]|\d+[.)])\s)/u;

function isTooLong(text: string): boolean {
  if (text.length > MAX_BYTES) return true;
  let bytes = 0;
  for (const character of text) {
    const code = character.codePointAt(0) ?? 0;
    bytes += 1 + [0x80, 0x800, 0x10000].filter((start) => code >= start).length;
  }
  return bytes > MAX_BYTES;
}

/** Reads a rule text. Its `InputError` has a line for each fault, with the line number and cause. */
export function readRules(text: string): Rule[] {
  if (isTooLong(text)) throw new InputError(`The rules are longer than ${MAX_BYTES / 1000} kB.`);
  const lines = linesOf(text)
    .map((line, index) => ({ number: index + 1, tokens: tokenize(line.replace(PASTED, '')) }))
    .filter(({ tokens }) => tokens.length > 0);
  if (lines.length > MAX_RULES) {
    throw new InputError(`There are ${lines.length} rules. The limit is ${MAX_RULES}.`);
  }

  const rules: Rule[] = [];
  const faults: string[] = [];
  for (const { number, tokens } of lines) {
    const reading = readRule(tokens);
    if ('rule' in reading) rules.push(reading.rule);
    else faults.push(...reading.causes.map((cause) => `Line ${number}: ${cause}`));
  }
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  return rules;
}
