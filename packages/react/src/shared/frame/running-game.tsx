import type { GameEffect } from '@games/core';
import { topState } from '@games/core/kit';
import { useSelector } from '@xstate/react';
import {
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { GameModule, Session, SessionOptions } from '../game/session.ts';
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
  props: GameProps<Config> & SessionOptions<Config>;
  children: (session: Session<State, Move, Config, Effect>) => ReactNode;
}

/** Runs a session, and lays the table for the parts that draw it. */
export function RunningGame<State, Move, Config, Effect extends GameEffect>({
  game,
  props,
  children,
}: RunningGameProps<State, Move, Config, Effect>): ReactElement {
  const session = useSession(game, props);
  const [root, setRoot] = useState<HTMLDivElement | null>(null);
  const table = useNewTable(session, root, props.pageKeys ?? false);
  const latest = useLatest(props);

  const wantsFocus = useRef(props.autoFocus);
  useLayoutEffect(() => {
    if (!table.root || !wantsFocus.current) return;
    wantsFocus.current = false;
    table.focusPlay();
  }, [table]);

  useEffect(() => {
    latest.current.onActor?.(session.actor);
    let { seed } = session.actor.getSnapshot().context.record;
    return watch(session.actor, ({ context: { record } }) => {
      if (record.seed === seed) return;
      seed = record.seed;
      latest.current.onSeedChange?.(seed);
    });
  }, [session, latest]);

  return (
    <TableContext.Provider value={table}>
      <LiveBox boxRef={setRoot} theme={props.theme} className={props.className} style={props.style}>
        {children(session)}
        <Notices />
        <Announcer />
      </LiveBox>
    </TableContext.Provider>
  );
}

function useNewTable(session: Session, root: Table['root'], pageKeys: boolean): Table {
  const surface = useRef<HTMLDivElement>(null);
  return useMemo(() => {
    const find = (selector: string) => root?.querySelector<HTMLElement>(selector);
    return {
      session,
      root,
      surface,
      pageKeys,
      speech: createSpeech(),
      hasFocus: () =>
        pageKeys
          ? !document.activeElement?.closest('[data-keeps-focus]')
          : (root?.matches(':focus-within') ?? false),
      focusPlay() {
        const target =
          find(':is(.gh-end, .gh-pause) .gh-primary') ?? find('.gh-surface [tabindex]');
        (target ?? root)?.focus({ preventScroll: true });
      },
    };
  }, [session, root, pageKeys]);
}

/** Its own component, so that a move renders this one element and not all that it holds. */
function LiveBox(props: Omit<ComponentProps<typeof Box>, 'game' | 'state'>): ReactElement {
  const { session } = useTable();
  const state = useSelector(session.actor, topState);
  const moves = useSelector(session.actor, ({ context }) => context.record.moves.length);
  return <Box {...props} game={session.rules.id} state={state} moves={moves} />;
}
