import { linesOf } from '@games/core/kit';
import { useMemo, useState } from 'react';
import { useStored } from '../../../kit/index.ts';
import { sceneNow, useEmojinos, useScene } from '../desk/game.ts';
import { edit, rulesOf } from '../desk/sandbox.ts';
import { DRAFTS, DRAFTS_KEPT, type Draft } from './drafts.ts';
import { read, type Reading } from './rule-text.ts';

/** A longer paste stays in the editor, but would crowd the saves out of storage. */
export const LONGEST_STORED = 200_000;

export interface DraftInHand extends Reading {
  text: string;
  /**
   * Keeps the text, and puts its rules in play if it has no fault.
   *
   * @param amends One undo takes it back together with the last text, as with typing.
   */
  write: (text: string, amends?: boolean) => void;
}

export function useDraft(): DraftInHand {
  const game = useEmojinos();
  const inPlay = rulesOf(useScene().config);
  const [{ drafts }, update] = useStored(DRAFTS);
  const [latest, setLatest] = useState<Draft & { refusal?: string }>();
  const draft = latest?.rules === inPlay ? latest : undefined;
  const text = (draft ?? drafts.find(({ rules }) => rules === inPlay))?.text ?? inPlay;
  const { lines, faults } = useMemo(() => read(text), [text]);

  function write(given: string, amends = false): void {
    // A text field knows only this line ending.
    const typed = linesOf(given).join('\n');
    const before = rulesOf(sceneNow(game).config);
    const refusal =
      read(typed).faults.length === 0 ? edit(game, { rules: typed, amends }) : undefined;
    const rules = rulesOf(sceneNow(game).config);
    setLatest({ rules, text: typed, refusal });
    if (typed.length > LONGEST_STORED) return;
    update((stored) => {
      const others = stored.drafts.filter(
        (each) => each.rules !== rules && !(amends && each.rules === before),
      );
      return { drafts: [{ rules, text: typed }, ...others].slice(0, DRAFTS_KEPT) };
    });
  }

  return { text, lines, faults: draft?.refusal ? [draft.refusal] : faults, write };
}
