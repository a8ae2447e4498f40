import { useEffect, useRef, useState } from 'react';
import { useStored } from '../../../kit/index.ts';
import { useEmojinos } from '../controller.ts';
import { keyOf, type Draft } from './draft.ts';
import { find, merged, PUZZLES, UNPROVEN, without, type Puzzle } from './puzzles.ts';
import { useSolver, type Solver } from './solver.ts';

const MAX_UNDO = 100;

export interface Editing {
  puzzle: Puzzle;
  solver: Solver;
  /** Whether storage took the latest change. */
  isStored: boolean;
  /** A change to how the puzzle plays takes its proof away. */
  edit: (change: Partial<Draft>) => void;
  /** Missing while there is nothing to undo. It brings a proof back too. */
  undo?: () => void;
}

/** Edits a puzzle, and lists it at each change. A received one stays as it is, beside its copy. */
export function useEditing(first: Puzzle, onChange?: (puzzle: Puzzle) => void): Editing {
  const [, update] = useStored(PUZZLES);
  const { store } = useEmojinos();
  const solver = useSolver();
  const [{ puzzle, past, isStored }, setState] = useState({
    puzzle: first,
    past: [] as Puzzle[],
    isStored: true,
  });
  /** The key of the entry that the next change replaces. A draft that is new has none. */
  const own = useRef(first.at > 0 && !first.isReceived ? keyOf(first) : undefined);

  function put(changed: Puzzle, undone = past): void {
    const next = { ...changed, at: Date.now() };
    const key = keyOf(next);
    const isMoved = key !== keyOf(puzzle);
    const isWritten = update(({ puzzles }) => {
      const others = isMoved ? without(puzzles, own.current) : puzzles;
      const isTaken = find(others, key) !== undefined;
      // A draft that passes by another puzzle of the list must not carry that one off.
      if (isMoved || !isTaken) own.current = isTaken ? undefined : key;
      return { puzzles: isMoved && isTaken ? others : merged([next, ...others]) };
    });
    if (isMoved) {
      solver.send({ type: 'edited' });
      store.setState({ cue: { name: 'edit' } });
    }
    setState({ puzzle: next, past: undone, isStored: isWritten });
    onChange?.(next);
  }

  useEffect(() => {
    const subscription = solver.on('*', (verdict) => {
      const isProven = verdict.type === 'proven';
      if (isProven) put({ ...puzzle, par: verdict.par, isGreedy: verdict.isGreedy, isProven });
      store.setState({ cue: { name: isProven ? 'proven' : 'unproven' } });
    });
    return () => {
      subscription.unsubscribe();
    };
  });

  const last = past.at(-1);
  return {
    puzzle,
    solver,
    isStored,
    edit(change) {
      const next = { ...puzzle, ...change };
      const isSame = keyOf(next) === keyOf(puzzle);
      put(
        isSame ? next : { ...next, ...UNPROVEN, isReceived: false },
        'title' in change ? past : [...past, puzzle].slice(-MAX_UNDO),
      );
    },
    undo:
      last &&
      (() => {
        put({ ...last, title: puzzle.title }, past.slice(0, -1));
      }),
  };
}
