import type { GameEffect } from '@games/core';
import { topState } from '@games/core/kit';
import { useSelector } from '@xstate/react';
import { useEffect, useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import type { GameModule, Session } from '../game/session.ts';
import { useSession } from '../game/use-session.ts';
import { watch } from '../game/watch.ts';
import { useLatest } from '../use-latest.ts';
import { Announcer } from './announcer.tsx';
import { Box } from './box.tsx';
import { Notices } from './notices.tsx';
import type { GameProps } from './props.ts';
import { createSpeech } from './speech.ts';
import { TableContext, useTable, type Table } from './table.ts';

export interface RunningGameProps<State, Move, Config, Effect extends GameEffect> {
  game: GameModule<State, Move, Config, Effect>;
  props: GameProps<Config>;
  children: (session: Session<State, Move, Config, Effect>) => ReactNode;
}

/** Runs a session, and lays the table for the parts that draw it. */
export function RunningGame<State, Move, Config, Effect extends GameEffect>({
  game,
  props,
  children,
}: RunningGameProps<State, Move, Config, Effect>): ReactElement {
  const session = useSession(game, props);
  const table = useNewTable(session, props.pageKeys ?? false);
  const latest = useLatest(props);

  const focusOnMount = useRef(props.autoFocus ? table.focusPlay : undefined);
  useEffect(() => focusOnMount.current?.(), []);

  useEffect(() => {
    let { seed } = session.actor.getSnapshot().context.record;
    return watch(session.actor, ({ context: { record } }) => {
      if (record.seed === seed) return;
      seed = record.seed;
      latest.current.onSeedChange?.(seed);
    });
  }, [session, latest]);

  return (
    <TableContext.Provider value={table}>
      <LiveBox theme={props.theme} className={props.className} style={props.style}>
        {children(session)}
        <Notices />
        <Announcer />
      </LiveBox>
    </TableContext.Provider>
  );
}

function useNewTable(session: Session, pageKeys: boolean): Table {
  const root = useRef<HTMLDivElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  return useMemo(() => {
    const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector);
    return {
      session,
      root,
      surface,
      pageKeys,
      speech: createSpeech(),
      hasFocus: () => pageKeys || (root.current?.matches(':focus-within') ?? false),
      focusPlay() {
        const target = find('.gh-end .gh-primary') ?? find('.gh-surface [tabindex]');
        (target ?? root.current)?.focus({ preventScroll: true });
      },
    };
  }, [session, pageKeys]);
}

/** Its own component, so that a move renders this one element and not all that it holds. */
function LiveBox(
  props: Pick<GameProps, 'theme' | 'className' | 'style'> & { children: ReactNode },
): ReactElement {
  const { session, root } = useTable();
  const state = useSelector(session.actor, topState);
  const moves = useSelector(session.actor, ({ context }) => context.record.moves.length);
  return <Box {...props} boxRef={root} game={session.rules.id} state={state} moves={moves} />;
}
