import type { GameEffect } from '@games/core';
import { useEffect, useImperativeHandle, type ReactElement, type ReactNode, type Ref } from 'react';
import { AtEndContext } from '../frame/table.ts';
import { handleOf, type GameHandle } from '../game/handle.ts';
import type { SessionOptions } from '../game/options.ts';
import type { GameModule, Session } from '../game/session.ts';
import { useSession } from '../game/use-session.ts';
import { watch } from '../game/watch.ts';
import { useLatest } from '../use-latest.ts';
import type { GameProps } from './props.ts';
import { Seat } from './seat.tsx';

export interface RunningGameProps<State, Move, Config, Effect extends GameEffect> {
  game: GameModule<State, Move, Config, Effect>;
  props: GameProps<Config, Move> & SessionOptions<Config, Move>;
  /** What is wrong with a prop that only this game has. */
  ownFault?: string;
  handle: Ref<GameHandle<Move, Config>>;
  children: (session: Session<State, Move, Config, Effect>) => ReactNode;
}

/** Runs a session for a game component, and tells the app about it. */
export function RunningGame<State, Move, Config, Effect extends GameEffect>({
  game,
  props,
  handle,
  children,
}: RunningGameProps<State, Move, Config, Effect>): ReactElement {
  const session = useSession(game, props);
  const latest = useLatest(props);
  useImperativeHandle(handle, () => handleOf(session), [session]);

  useEffect(() => {
    latest.current.onActor?.(session.actor);
    return watch(session.actor, ({ context: { record } }, before) => {
      if (record.seed !== before.context.record.seed) latest.current.onSeedChange?.(record.seed);
    });
  }, [session, latest]);

  return (
    <Seat session={session} props={props}>
      <AtEndContext.Provider value={props.atEnd}>{children(session)}</AtEndContext.Provider>
    </Seat>
  );
}
