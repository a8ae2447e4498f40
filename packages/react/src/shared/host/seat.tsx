import { topState } from '@games/core/kit';
import { useSelector } from '@xstate/react';
import {
  useRef,
  useState,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { Announcer } from '../frame/announcer.tsx';
import { Notices } from '../frame/notices.tsx';
import { HeldContext, MutedContext, TableContext, useTable } from '../frame/table.ts';
import type { Session } from '../game/session.ts';
import { useLayoutEffect } from '../use-layout-effect.ts';
import { Box } from './box.tsx';
import type { BoardProps } from './props.ts';
import { useNewTable } from './use-new-table.ts';
import { useHold, usePauseOutOfView } from './use-pauses.ts';

interface SeatProps {
  session: Session;
  props: BoardProps;
  isBare?: boolean;
  children: ReactNode;
}

/** Styles keep the pointer off a read-only game, but a screen reader clicks without one. */
function stop(event: SyntheticEvent): void {
  event.stopPropagation();
}

/** Gives a session its place in the page, and lays the table for the parts that draw it. */
export function Seat({ session, props, isBare, children }: SeatProps): ReactElement {
  const { paused = false, readOnly = false, muted = false, motion = 'system' } = props;
  const isHeld = paused || readOnly;
  // The parts play their entrances before this component's effects run.
  session.motion.prefer(motion);
  const [root, setRoot] = useState<HTMLDivElement | null>(null);
  const table = useNewTable(session, root, props);
  useHold(session, paused);
  usePauseOutOfView(session, readOnly ? null : root);

  const wantsFocus = useRef(props.autoFocus);
  useLayoutEffect(() => {
    if (!table.root || !wantsFocus.current) return;
    wantsFocus.current = false;
    table.focusPlay();
  }, [table]);

  return (
    <TableContext.Provider value={table}>
      <HeldContext.Provider value={isHeld}>
        <LiveBox {...props} isBare={isBare} boxRef={setRoot}>
          {/* Unlike `inert`, this leaves the board to a screen reader. */}
          <fieldset
            className="gh-parts"
            role="none"
            disabled={paused}
            onClickCapture={readOnly ? stop : undefined}
          >
            <MutedContext.Provider value={muted}>{children}</MutedContext.Provider>
          </fieldset>
          <Notices />
          <Announcer />
        </LiveBox>
      </HeldContext.Provider>
    </TableContext.Provider>
  );
}

/** Its own component, so that a move renders this one element and not all that it holds. */
function LiveBox(props: Omit<ComponentProps<typeof Box>, 'game' | 'state'>): ReactElement {
  const { session } = useTable();
  const state = useSelector(session.actor, topState);
  const moves = useSelector(session.actor, ({ context }) => context.record.moves.length);
  return <Box {...props} game={session.rules.id} state={state} moves={moves} />;
}
