import { InputError } from '@games/core';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { Boundary } from '../frame/boundary.tsx';
import { Button } from '../frame/button.tsx';
import { Problem } from '../frame/problem.tsx';
import { english, translator, type Labels, type Translate } from '../words/translate.ts';
import { WordsContext } from '../words/use-words.ts';
import { Box } from './box.tsx';
import { faultIn } from './check-props.ts';
import type { BoardProps } from './props.ts';

interface GuardProps {
  game: string;
  props: BoardProps;
  /** What is wrong with a prop that only this game has. */
  ownFault?: string;
  /** A change in any of these tries a game that broke again. */
  resetKeys: unknown[];
  /** Lets the player do without a seed, config or record that was refused. */
  onWaive?: () => void;
  children: ReactNode;
}

const textsOf = (labels: Labels = {}): Labels =>
  Object.fromEntries(Object.entries(labels).filter(([, label]) => typeof label === 'string'));

/** The outside of every game. Nothing that goes wrong inside it reaches the app around it. */
export function Guard({
  game,
  props,
  ownFault,
  resetKeys,
  onWaive,
  children,
}: GuardProps): ReactElement {
  const fault = faultIn(props) ?? ownFault;
  const { labels } = props;
  const words = useMemo(() => (fault ? english : translator(labels)), [fault, labels]);
  // It may be a label that is at fault.
  const t: Translate = (phrase) => translator(textsOf(labels))(phrase);

  if (fault) {
    // The box keeps its place and size, as far as the props that give them are sound.
    const { theme, className, style } = props;
    const sound = Object.entries({ theme, className, style }).filter(
      ([name, value]) => !faultIn({ [name]: value }),
    );
    return (
      <Box {...Object.fromEntries(sound)} game={game} state="error">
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
    <WordsContext.Provider value={words}>
      <Boundary fallback={explain} resetKeys={[...resetKeys, labels]}>
        {children}
      </Boundary>
    </WordsContext.Provider>
  );
}
