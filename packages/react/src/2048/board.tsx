import { useSelector } from '@xstate/react';
import { useId, useRef, type CSSProperties, type ReactElement } from 'react';
import { useNarration } from '../shared/frame/use-narration.ts';
import { useArcade } from '../shared/use-arcade.ts';
import { useLayoutEffect } from '../shared/use-layout-effect.ts';
import { useWords } from '../shared/words/use-words.ts';
import { choreograph } from './choreography.ts';
import { Grid } from './grid.tsx';
import { Pairs } from './pairs.tsx';
import type { Props2048 } from './session.ts';
import { Splash } from './splash.tsx';
import { useControls } from './use-controls.ts';
import { useHurry } from './use-hurry.ts';
import { narrate } from './words.ts';

const loadArcade = () => import('./arcade.ts');

export function Board({ session }: Props2048): ReactElement {
  const t = useWords();
  const { actor, motion } = session;
  // One render a move: the scene that it starts carries the board through the phases.
  const context = useSelector(
    actor,
    (snapshot) => snapshot.context,
    (a, b) => a.state === b.state,
  );
  const { size, cells } = context.state;
  const isHurried = useHurry(session);
  const board = useRef<HTMLDivElement>(null);
  const instructions = useId();

  const refusals = useControls(session, board);
  useArcade(loadArcade, refusals);
  useNarration(session, narrate);
  useLayoutEffect(
    () =>
      motion[context.effects.length > 0 ? 'play' : 'flourish']((animate) => {
        if (board.current) choreograph(animate, board.current, context, isHurried);
      }),
    [motion, context, isHurried],
  );

  return (
    <div
      ref={board}
      className="gh-2048-board"
      data-dense={size >= 6 || undefined}
      style={{ '--size': size } as CSSProperties}
    >
      <Grid size={size} cells={cells} describedBy={instructions} />
      {!isHurried && <Pairs session={session} />}
      <Splash session={session} />
      <p id={instructions} hidden>
        {t('The arrow keys slide the tiles. B reads the board, and U takes a move back.')}
      </p>
    </div>
  );
}
