import { InputError } from '@games/core';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { Boundary } from '../frame/boundary.tsx';
import { Button } from '../frame/button.tsx';
import { Problem } from '../frame/problem.tsx';
import { english, translator } from '../words/translate.ts';
import { WordsContext } from '../words/use-words.ts';
import { Box } from './box.tsx';
import { faultIn } from './check-props.ts';
import type { BoardProps } from './props.ts';

interface GuardProps {
  game: string;
  props: BoardProps;
  /** A change in any of these tries a game that broke again. */
  resetKeys: unknown[];
  /** Lets the player do without a seed, config or record that was refused. */
  onWaive?: () => void;
  children: ReactNode;
}

/** The outside of every game. Nothing that goes wrong inside it reaches the app around it. */
export function Guard({ game, props, resetKeys, onWaive, children }: GuardProps): ReactElement {
  const fault = faultIn(props);
  const { labels } = props;
  const t = useMemo(() => (fault ? english : translator(labels)), [fault, labels]);

  if (fault) {
    return (
      <Box game={game} state="error">
        <Problem title={t('This game cannot start')} cause={fault} />
      </Box>
    );
  }

  function explain(error: Error, retry: () => void): ReactElement {
    const isInput = error instanceof InputError;
    const waive = isInput ? onWaive : undefined;
    return (
      <Box {...props} game={game} state="error">
        <Problem
          title={isInput ? t('This game cannot start') : t('The game broke, but your save is kept')}
          cause={error.message}
        >
          <Button
            primary
            onClick={() => {
              waive?.();
              retry();
            }}
          >
            {waive ? t('Play the standard game') : t('Try again')}
          </Button>
        </Problem>
      </Box>
    );
  }

  return (
    <WordsContext.Provider value={t}>
      <Boundary fallback={explain} resetKeys={resetKeys}>
        {children}
      </Boundary>
    </WordsContext.Provider>
  );
}
