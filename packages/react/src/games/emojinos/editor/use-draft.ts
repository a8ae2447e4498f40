import { InputError } from '@games/core';
import { linesOf } from '@games/core/kit';
import type { Rule } from '@games/emojinos';
import { readRuleLines, writeRule, type RuleLine } from '@games/emojinos/language';
import { useMemo, useState } from 'react';
import { useStored } from '../../../kit/index.ts';
import { currentView, useEmojinos, useViewState } from '../controller.ts';
import { edit, rulesOf } from '../sandbox.tsx';
import { DRAFTS, DRAFTS_KEPT, type Draft } from './drafts.ts';

/** A longer paste stays in the editor, but would crowd the saves out of storage. */
export const MAX_STORED_LENGTH = 200_000;

interface ParsedRules {
  lines: RuleLine[];
  errors: string[];
}

export interface EditableDraft extends ParsedRules {
  text: string;
  /**
   * Stores the text, and puts its rules in play if it has no error.
   *
   * @param amends One undo reverts it together with the previous text, as with typing.
   */
  write: (text: string, amends?: boolean) => void;
}

export function useDraft(): EditableDraft {
  const controller = useEmojinos();
  const inPlay = rulesOf(useViewState().config);
  const [{ drafts }, update] = useStored(DRAFTS);
  const [latest, setLatest] = useState<Draft & { refusal?: string }>();
  const draft = latest?.rules === inPlay ? latest : undefined;
  const text = (draft ?? drafts.find(({ rules }) => rules === inPlay))?.text ?? inPlay;
  const { lines, errors } = useMemo(() => parseRules(text), [text]);

  function write(given: string, amends = false): void {
    // A text field knows only this line ending.
    const typed = linesOf(given).join('\n');
    const before = rulesOf(currentView(controller).config);
    const refusal =
      parseRules(typed).errors.length === 0
        ? edit(controller, { rules: typed, amends })
        : undefined;
    const rules = rulesOf(currentView(controller).config);
    setLatest({ rules, text: typed, refusal });
    if (typed.length > MAX_STORED_LENGTH) return;
    update((stored) => {
      const others = stored.drafts.filter(
        (each) => each.rules !== rules && !(amends && each.rules === before),
      );
      return { drafts: [{ rules, text: typed }, ...others].slice(0, DRAFTS_KEPT) };
    });
  }

  return { text, lines, errors: draft?.refusal ? [draft.refusal] : errors, write };
}

function parseRules(text: string): ParsedRules {
  try {
    const lines = readRuleLines(text);
    const errors = lines.flatMap((each) => ('causes' in each ? each.causes : []));
    return { lines, errors };
  } catch (error) {
    if (error instanceof InputError) return { lines: [], errors: [error.message] };
    throw error;
  }
}

// The tile editor changes single lines of the text, so comments and spacing elsewhere stay.

/** Starts at a hash that is not part of a keycap emoji, or at two slashes. */
const COMMENT = /\s*(?:[#＃](?!\ufe0f?\u20e3)|\/\/).*/u;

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
