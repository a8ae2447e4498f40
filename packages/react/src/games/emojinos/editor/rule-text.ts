import { InputError } from '@games/core';
import { linesOf } from '@games/core/kit';
import type { Rule } from '@games/emojinos';
import { readRuleLines, writeRule, type RuleLine } from '@games/emojinos/language';

// The tile editor changes single lines of the text, so comments and spacing elsewhere stay.

/** A hash that is no keycap, or two slashes. */
const COMMENT = /\s*(?:[#＃](?!\ufe0f?\u20e3)|\/\/).*/u;

export interface Reading {
  lines: RuleLine[];
  faults: string[];
}

export function read(text: string): Reading {
  try {
    const lines = readRuleLines(text);
    const faults = lines.flatMap((each) => ('causes' in each ? each.causes : []));
    return { lines, faults };
  } catch (error) {
    if (error instanceof InputError) return { lines: [], faults: [error.message] };
    throw error;
  }
}

/** Lines count from 1. */
export function withRule(text: string, line: number, rule: Rule): string {
  const lines = linesOf(text);
  const comment = COMMENT.exec(lines[line - 1] ?? '')?.[0] ?? '';
  return lines.with(line - 1, writeRule(rule) + comment).join('\n');
}

export function withoutLine(text: string, line: number): string {
  return linesOf(text)
    .toSpliced(line - 1, 1)
    .join('\n');
}

export function withLinesSwapped(text: string, a: number, b: number): string {
  const lines = linesOf(text);
  return lines
    .with(a - 1, lines[b - 1] ?? '')
    .with(b - 1, lines[a - 1] ?? '')
    .join('\n');
}

export function withRuleAdded(text: string, rule: Rule): string {
  return `${text.trimEnd()}\n${writeRule(rule)}`.trimStart();
}
