// A sandbox's work is its rule text and its board. Both are in its config, so they are saved, undone
// and shared with the game. Whatever replaces either first sets it aside, in the list of earlier work.
import { InputError } from '@games/core';
import { linesOf } from '@games/core/kit';
import { rules, type Config, type State } from '@games/emojinos';
import { limits, readRuleLines, writeRule, type RuleLine } from '@games/emojinos/language';
import { useMemo } from 'react';
import { useStored, useTranslate, type GameProps, type Translate } from '../../../kit/index.ts';
import { useUiStore, useViewState } from '../controller.ts';
import { boardOf, sandboxOf } from '../sandbox.tsx';
import { DRAFTS } from './drafts.ts';
import { EARLIER, withWork, type Work } from './earlier.ts';
import { SETS } from './sets.ts';

/** `config` is the one that the sandbox was opened with. */
export type SandboxProps = Pick<GameProps<Config>, 'linkTo' | 'config' | 'saveAs'>;

/** Starts at a hash that is not part of a keycap emoji, or at two slashes. */
export const COMMENT = /\s*(?:[#＃](?!\ufe0f?\u20e3)|\/\/).*/u;

/** A text field knows only this line ending. */
export const asTyped = (text: string): string => linesOf(text).join('\n');

export interface ParsedRules {
  lines: RuleLine[];
  errors: string[];
  /** As a config holds them. Missing if there are errors. */
  rules?: string;
}

export function parseRules(text: string): ParsedRules {
  try {
    const lines = readRuleLines(text);
    const errors = lines.flatMap((each) => ('causes' in each ? each.causes : []));
    if (errors.length > 0) return { lines, errors };
    const written = lines.flatMap((each) => ('rule' in each ? writeRule(each.rule) : []));
    return { lines, errors, rules: written.join('\n') };
  } catch (error) {
    if (error instanceof InputError) return { lines: [], errors: [error.message] };
    throw error;
  }
}

export function gardenText(t: Translate): string {
  const garden = rules.start(rules.parseConfig({ mode: 'garden' }), '');
  return garden.rules.map((rule) => `${writeRule(rule)}   # ${t(rule.story ?? '')}`).join('\n');
}

/** An app, or a link written by hand, may have its comments in `rules`. */
function originalOf(given: SandboxProps['config']): { rules: string; text: string; board: string } {
  const { rules: inPlay, board, draft } = sandboxOf(rules.parseConfig(given ?? {}));
  const typed = (given && 'rules' in given ? given.rules : undefined) ?? '';
  return { rules: inPlay, board, text: asTyped(draft ?? (COMMENT.test(typed) ? typed : inPlay)) };
}

/** Tiles that lie too far apart have no board, so the one that they were placed on stands in. */
export function boardOrFirst(state: State, config: Config): string {
  try {
    return boardOf(state);
  } catch (error) {
    if (error instanceof InputError) return sandboxOf(config).board;
    throw error;
  }
}

interface SandboxWork {
  /** What the editor shows. */
  text: string;
  /** What the sandbox was opened with. */
  original: { text: string; board: string };
  textOf: (config: Config) => string;
  /** Lists work as earlier, unless it can be found elsewhere. Returns false if storage refused it. */
  setAside: (work: Work) => boolean;
}

export function useWork(given: SandboxProps['config']): SandboxWork {
  const t = useTranslate();
  const { config } = useViewState();
  const longText = useUiStore((ui) => ui.longText);
  const [{ drafts }] = useStored(DRAFTS);
  const [{ sets }] = useStored(SETS);
  const [, updateEarlier] = useStored(EARLIER);
  const { rules: firstRules, ...original } = useMemo(() => originalOf(given), [given]);

  function textOf(each: Config): string {
    const { draft, rules: inPlay } = sandboxOf(each);
    const stored = draft ?? drafts.find((old) => old.rules === inPlay)?.text;
    return stored ?? (inPlay === firstRules ? original.text : inPlay);
  }

  function setAside(work: Work): boolean {
    const { text = '', board = '', name } = work;
    const elsewhere = [original.text, gardenText(t), ...sets.map((set) => set.text)];
    const hasNewText = text.trim() !== '' && !elsewhere.includes(text);
    const hasNewBoard = board !== '' && board !== original.board;
    if (name === undefined && !hasNewText && !hasNewBoard) return true;
    return updateEarlier(({ works }) => ({ works: withWork(works, work) }));
  }

  return { text: longText ?? textOf(config), original, textOf, setAside };
}

export const isTooLong = (text: string): boolean => text.length > limits.MAX_DRAFT;
