import type { PuzzleVerdict } from '@games/emojinos/bot';
import { cellsIn, limits } from '@games/emojinos/language';
import type { ReactElement } from 'react';
import { useSelector, useTranslate, type Translate } from '../../../kit/index.ts';
import { parseRules } from '../editor/work.ts';
import { rulesInReach, type Draft } from './draft.ts';
import type { Editing } from './use-editing.ts';

/** The next thing to do, until a draft can be checked. */
export function lackOf(t: Translate, draft: Draft): string | undefined {
  if (parseRules(draft.rules).errors.length > 0) return t('A rule has an error. Mend it first.');
  const count = rulesInReach(draft).length;
  const most = limits.MAX_PUZZLE_RULES;
  if (count > most) return t('There are {count} rules. The limit is {most}.', { count, most });
  if (!draft.hand) return t('Pick a tile from the rack, and put it on the board or in the hand.');
  if (draft.make || draft.clear) return undefined;
  return t('Now the goal: a tile to make, or a crossed one to get rid of.');
}

export function describe(t: Translate, verdict: PuzzleVerdict): string {
  switch (verdict.type) {
    case 'proven':
      return verdict.isGreedy
        ? t('Proven, with par {par}. But greedy play solves it, so it may be too easy.', {
            par: verdict.par,
          })
        : t('Proven, with par {par}. It takes a plan!', { par: verdict.par });
    case 'no-solution':
      return t('This puzzle has no solution. Every way to play it was tried.');
    case 'gave-up':
      return t('The solver gave up at its limit of {limit} steps. Try a smaller hand or board.', {
        limit: verdict.limit,
      });
    case 'already-met':
      return t('The goal is met before any move.');
  }
}

/** What is known of the puzzle as it is now, or how far the solver has come. */
export function Verdict({ puzzle, solver, isStored, undo }: Editing): ReactElement {
  const t = useTranslate();
  const snapshot = useSelector(solver, (now) => now);
  const { progress, verdict } = snapshot.context;
  const { par = 0, isProven, isGreedy } = puzzle;
  const isChecking = snapshot.matches('checking');
  const lack = lackOf(t, puzzle);
  const known = isProven ? ({ type: 'proven', par, isGreedy } as const) : verdict;

  function text(): string {
    if (isChecking) {
      return t('Trying every way with {count} of {most} tiles…', {
        count: progress?.length ?? 1,
        most: cellsIn(puzzle.hand).length,
      });
    }
    if (snapshot.matches('failed')) return t('The solver did not load. Check your connection.');
    if (known) return describe(t, known);
    return undo && snapshot.context.puzzle === null
      ? t('It has changed. Check it, to prove it and find its par.')
      : t('Check it, to prove it and find its par.');
  }

  return (
    <div className="gh-emo-verdict" data-verdict={lack ? undefined : known?.type}>
      <p aria-live="polite">
        <span>{lack ?? text()}</span> {!isStored && <em>{t('It is not being stored.')}</em>}
      </p>
      {isChecking && <progress aria-label={t('Check')} value={progress?.share ?? 0} />}
    </div>
  );
}
