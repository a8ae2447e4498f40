import { rules, type Direction } from '@games/2048';
import { useSelector } from '@xstate/react';
import { useId, useLayoutEffect, useMemo, useRef, type ReactElement } from 'react';
import { useTable } from '../shared/frame/table.ts';
import { directionKey, isPlain, letterOf } from '../shared/input/keys.ts';
import { useKeys } from '../shared/input/use-keys.ts';
import { useSwipes } from '../shared/input/use-swipes.ts';
import { choreograph, nudge } from './choreography.ts';
import { Grid } from './grid.tsx';
import { cellsAt } from './moment.ts';
import type { Props2048 } from './session.ts';
import { Splash } from './splash.tsx';
import { readBoard } from './words.ts';

export function Board({ session }: Props2048): ReactElement {
  const { actor, motion } = session;
  const { say } = useTable().speech.getState();
  const context = useSelector(actor, (snapshot) => snapshot.context);
  const grid = useRef<HTMLDivElement>(null);
  const instructions = useId();
  const splash = useMemo(() => <Splash session={session} />, [session]);

  useLayoutEffect(
    () => (grid.current ? choreograph(motion, grid.current, context) : undefined),
    [motion, context],
  );

  function slide(direction: Direction): void {
    if (session.play(direction)) return;
    if (rules.status(actor.getSnapshot().context.state) !== 'playing') return;
    nudge(motion, grid.current, direction);
    say(`Nothing can move ${direction}.`);
  }

  useSwipes(slide);
  useKeys((key) => {
    const direction = directionKey(key);
    if (direction) return () => slide(direction);
    if (isPlain(key) && letterOf(key) === 'b') return () => say(readBoard(context.state));
    return undefined;
  });

  return (
    <div className="gh-2048-board">
      <Grid
        gridRef={grid}
        size={context.state.size}
        cells={cellsAt(context)}
        describedBy={instructions}
      />
      {splash}
      <p id={instructions} hidden>
        The arrow keys slide the tiles. B reads the board, and U takes a move back.
      </p>
    </div>
  );
}
