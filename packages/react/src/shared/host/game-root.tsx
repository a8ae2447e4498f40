import type { GameEffect } from '@games/core';
import { Suspense, useMemo, useState, type ReactElement } from 'react';
import { fingerprint } from '../fingerprint.ts';
import { openSession } from '../game/session.ts';
import { useIsInBrowser } from '../use-is-in-browser.ts';
import { EmptyBoard } from './box.tsx';
import { withoutNulls } from './check-props.ts';
import { Guard } from './guard.tsx';
import { RunningGame, type RunningGameProps } from './running-game.tsx';

/** Runs a whole game from its props, on a server as in a browser. */
export function GameRoot<State, Move, Config, Effect extends GameEffect>(
  running: RunningGameProps<State, Move, Config, Effect>,
): ReactElement {
  const { game } = running;
  const props = withoutNulls(running.props);
  const { seed, config, record, storageKey } = props;
  // The options that the player chose to do without, after they were refused.
  const [waived, waive] = useState<string>();
  const asked = useMemo(() => fingerprint({ seed, config, record }), [seed, config, record]);
  const accepted =
    waived === asked ? { ...props, seed: undefined, config: undefined, record: undefined } : props;
  const isInBrowser = useIsInBrowser();

  return (
    <Guard
      game={game.rules.id}
      props={props}
      ownFault={running.ownFault}
      resetKeys={[asked, storageKey]}
      onWaive={() => {
        waive(asked);
      }}
    >
      {isInBrowser ? (
        <RunningGame {...running} props={accepted} />
      ) : (
        <Picture {...running} props={props} />
      )}
    </Guard>
  );
}

/**
 * The game as a server can know it, which the real one replaces once the page is hydrated. A server
 * has no saves, would choose another seed than the browser, and has no error boundaries.
 */
function Picture<State, Move, Config, Effect extends GameEffect>({
  game,
  props,
  children,
}: RunningGameProps<State, Move, Config, Effect>): ReactElement {
  const { seed, config, record, theme, motion, contrast, readOnly, className, style } = props;
  const known = { seed, config, record, theme, motion, contrast, readOnly, className, style };
  const empty = <EmptyBoard {...known} rules={game.rules} />;
  if (seed === undefined && record === undefined) return empty;
  try {
    openSession(game, known, new Map());
  } catch {
    return empty;
  }
  return (
    // On a server this also catches what the app's own tile renderer throws.
    <Suspense fallback={empty}>
      <RunningGame game={game} props={known} handle={null}>
        {children}
      </RunningGame>
    </Suspense>
  );
}
