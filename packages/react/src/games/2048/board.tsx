import { machine, rules, type Config, type Effect, type Move, type State } from '@games/2048';
import { useSelector } from '@xstate/react';
import { useId, useRef, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import {
  defineBoard,
  useLayoutEffect,
  useTranslate,
  type BareProps,
  type BoardDefinition,
  type PartProps,
} from '../../kit/index.ts';
import { choreograph } from './choreography.ts';
import { Grid } from './grid.tsx';
import { Pairs } from './pairs.tsx';
import type { Props2048 } from './session.ts';
import { Splash } from './splash.tsx';
import { TileContext, type TileProps } from './tile.tsx';
import { useControls } from './use-controls.ts';
import { useHurry } from './use-hurry.ts';
import { narrate } from './words.ts';

export const board: BoardDefinition<
  State,
  Move,
  Config,
  Effect,
  typeof machine,
  undefined,
  TileProps
> = {
  rules,
  machine,
  Board,
  Provider: TileProvider,
  narrate,
  sounds: () => import('./sounds.ts'),
  gamepad: {},
};

export interface Board2048Props extends BareProps<State, Move, Config, Effect>, TileProps {}

/** The board alone, with its keys and swipes, for a game from `useGame`. */
export const Board2048 = /* @__PURE__ */ defineBoard(board);

function TileProvider({
  props,
  children,
}: PartProps<typeof machine, undefined, TileProps> & { children: ReactNode }): ReactElement {
  return <TileContext.Provider value={props.renderTile}>{children}</TileContext.Provider>;
}

function Board({ session }: Props2048): ReactElement {
  const t = useTranslate();
  const { actor, motion } = session;
  // One render a move: the scene that it starts carries the board through the phases.
  const context = useSelector(
    actor,
    (snapshot) => snapshot.context,
    (a, b) => a.state === b.state,
  );
  const { size, cells } = context.state;
  const isHurried = useHurry(session);
  const element = useRef<HTMLDivElement>(null);
  const instructions = useId();

  useControls(session, element);
  useLayoutEffect(
    () =>
      motion[context.effects.length > 0 ? 'play' : 'playDecorative']((animate) => {
        if (element.current) choreograph(animate, element.current, context, isHurried);
      }),
    [motion, context, isHurried],
  );

  return (
    <div
      ref={element}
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
