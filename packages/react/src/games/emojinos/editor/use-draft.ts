import { linesOf } from '@games/core/kit';
import type { Rule } from '@games/emojinos';
import { writeRule, type RuleLine } from '@games/emojinos/language';
import { useMemo, useRef, useState } from 'react';
import { phrase } from '../../../kit/index.ts';
import { currentView, useEmojinos, useViewState } from '../controller.ts';
import { edit, sandboxOf } from '../sandbox.tsx';
import type { Work } from './earlier.ts';
import {
  asTyped,
  boardOrFirst,
  COMMENT,
  isTooLong,
  parseRules,
  useWork,
  type SandboxProps,
} from './work.ts';

const NOT_IN_PLAY = phrase('This text is not in play yet. Any change to it tries again.');
export const TOO_LONG = phrase(
  'A text of over 200,000 characters is not stored. Shorten it, or save it as a file.',
);

/** Taking away less than this is correcting, however short the text. */
const LEAST_LOSS = 8;

export interface EditableDraft {
  text: string;
  lines: RuleLine[];
  errors: string[];
  /** What the sandbox was opened with. */
  original: Work;
  /**
   * Changes the text, and puts its rules in play if it has no error.
   *
   * @param amends One undo reverts it together with the previous text, as with typing.
   */
  write: (text: string, amends?: boolean) => void;
  /** Puts in another text, board or both, and sets aside what they replace. */
  replace: (work: Work) => Replaced;
  setAside: (work: Work) => boolean;
}

export interface Replaced {
  /** Whether what was replaced is in storage. */
  isStored: boolean;
  takeBack: () => void;
}

export function useDraft(given: SandboxProps['config']): EditableDraft {
  const controller = useEmojinos();
  const { actor, store } = controller;
  const inPlay = sandboxOf(useViewState().config).rules;
  const { text, original, textOf, setAside } = useWork(given);
  const { lines, errors, rules } = useMemo(() => parseRules(text), [text]);
  const [refusal, setRefusal] = useState<string>();
  /** The text as it was before it last got an error. */
  const lastGood = useRef({ rules, text });

  // `takeBack` and a file's reader call these after later renders.
  const storedText = (): string => textOf(currentView(controller).config);

  function put({ text: next, board }: Work, amends = false): void {
    const typed = next === undefined ? undefined : asTyped(next);
    const isLong = typed !== undefined && isTooLong(typed);
    if (typed !== undefined) store.setState({ longText: isLong ? typed : undefined });
    const draft = typed === undefined || isLong ? storedText() : typed;
    setRefusal(edit(controller, { draft, rules: parseRules(draft).rules, board, amends }));
  }

  function write(next: string, amends = false): void {
    const before = storedText();
    if (isMostlyLost(before, next)) setAside({ text: before });
    if (rules === inPlay) lastGood.current = { rules, text };
    // Undo returns to the last good text, and not to a half-typed line.
    else if (lastGood.current.rules === inPlay && parseRules(next).errors.length === 0)
      actor.send({ type: 'draft', text: lastGood.current.text });
    put({ text: next }, amends);
  }

  function replace(work: Work): Replaced {
    const { state, record } = actor.getSnapshot().context;
    const { longText } = store.getState();
    const old = {
      ...(work.text !== undefined && { text: storedText() }),
      ...(work.board !== undefined && { board: boardOrFirst(state, record.config) }),
    };
    const isSame = old.text === work.text && old.board === work.board;
    const isStored = isSame || setAside(old);
    put(work);
    return {
      isStored: isStored && !(longText && work.text !== undefined),
      takeBack() {
        replace(old);
        if (longText) store.setState({ longText });
      },
    };
  }

  const all = [...errors, ...(isTooLong(text) ? [TOO_LONG] : [])];
  if (all.length === 0 && rules !== inPlay) all.push(refusal ?? NOT_IN_PLAY);
  return { text, lines, errors: all, original, write, replace, setAside };
}

/** Whether one change takes away most of a text, as typing or pasting over all of it does. */
function isMostlyLost(before: string, after: string): boolean {
  const linesAfter = new Set(after.split('\n'));
  const changed = before.split('\n').filter((line) => !linesAfter.has(line));
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  const lost = Math.min(before.length - start - end, changed.join('').length);
  return lost >= Math.max(LEAST_LOSS, before.length / 2);
}

// The tile editor changes single lines of the text, so comments and spacing elsewhere stay.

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
