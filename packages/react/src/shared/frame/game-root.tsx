import { InputError, type GameEffect } from '@games/core';
import { useMemo, useState, useSyncExternalStore, type ReactElement } from 'react';
import { fingerprint } from '../fingerprint.ts';
import { Boundary } from './boundary.tsx';
import { Box } from './box.tsx';
import { Button } from './button.tsx';
import { Problem } from './problem.tsx';
import { RunningGame, type RunningGameProps } from './running-game.tsx';

const never = () => (): void => undefined;

/** The outside of every game. Nothing that goes wrong inside it reaches the app around it. */
export function GameRoot<State, Move, Config, Effect extends GameEffect>({
  game,
  props,
  children,
}: RunningGameProps<State, Move, Config, Effect>): ReactElement {
  const { seed, config, record, storageKey, theme, className, style } = props;
  const box = { game: game.rules.id, theme, className, style };
  // The options that the player chose to do without, after they were refused.
  const [waived, waive] = useState<string>();
  const asked = useMemo(() => fingerprint([seed, config, record]), [seed, config, record]);
  const accepted =
    waived === asked ? { ...props, seed: undefined, config: undefined, record: undefined } : props;

  // A server has no saves, and would choose another seed than the browser.
  const isInBrowser = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  if (!isInBrowser) return <Box {...box} state="loading" />;

  function explain(error: Error, retry: () => void): ReactElement {
    const isInput = error instanceof InputError;
    const playDefault = (): void => {
      waive(asked);
      retry();
    };
    return (
      <Box {...box} state="error">
        <Problem
          title={isInput ? 'This game cannot start' : 'The game broke, but your save is kept'}
          cause={error.message}
        >
          <Button primary onClick={isInput ? playDefault : retry}>
            {isInput ? 'Play the standard game' : 'Try again'}
          </Button>
        </Problem>
      </Box>
    );
  }

  return (
    <Boundary fallback={explain} resetKeys={[asked, storageKey]}>
      <RunningGame game={game} props={accepted}>
        {children}
      </RunningGame>
    </Boundary>
  );
}
