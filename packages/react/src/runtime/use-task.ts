import { useEffect, useMemo, useReducer, useState } from 'react';
import { gameError, type GameError } from '../game-error.ts';
import { useLatest } from '../hooks.ts';
import type { GameOptions, LatestOptions, Waiting } from './options.ts';

export interface TaskState {
  waiting?: Waiting;
}

/** What a task is given. It returns a function that stops it. */
export interface Task<Input, State = TaskState> {
  input: Input;
  options: LatestOptions;
  setState: (state: State) => void;
  /** Stops the task, and starts it afresh. */
  restart: () => void;
}

const LOADING = { waiting: {} };

/**
 * Fetches and runs code that few apps need, for as long as `input` stays the same. Returns the state
 * that it has set, and until then one that says to wait.
 *
 * @param code For `onError`, should the code not arrive.
 */
export function useTask<Input, State extends TaskState>(
  load: () => Promise<{ default: (task: Task<Input, State>) => () => void }>,
  input: Input | undefined,
  given: GameOptions,
  code: GameError['code'],
): Partial<State> | undefined {
  const options = useLatest(given);
  const [attempt, restart] = useReducer((count: number) => count + 1, 0);
  const run = useMemo(() => ({ input, attempt }), [input, attempt]);
  const [known, setKnown] = useState<{ run: object; state: TaskState }>();

  useEffect(() => {
    const { input } = run;
    if (input === undefined) return undefined;
    let stop: (() => void) | undefined;
    let isWanted = true;
    function setState(state: TaskState): void {
      if (isWanted) setKnown({ run, state });
    }
    load().then(
      ({ default: start }) => {
        if (isWanted) stop = start({ input, options, setState, restart });
      },
      (cause: unknown) => {
        const error = gameError(code, cause);
        setState({ waiting: { error, retry: restart } });
        if (isWanted) options.current.onError?.(error);
      },
    );
    return () => {
      setState(LOADING);
      isWanted = false;
      stop?.();
    };
  }, [run, load, options, code]);

  if (input === undefined) return undefined;
  return (known?.run === run ? known.state : LOADING) as Partial<State>;
}
