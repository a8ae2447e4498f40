import { machine, rules, type Config, type Effect, type Move, type State } from '@games/emojinos';
import type { ReactElement, ReactNode } from 'react';
import {
  defineBoard,
  useLayoutEffect,
  type BareProps,
  type BoardDefinition,
  type PartProps,
} from '../../kit/index.ts';
import { Board } from './board/grid.tsx';
import { EmojinosContext, type EmojinosController } from './controller.ts';
import { DraggedTile, Hand } from './controls.tsx';
import { narrate } from './text.ts';
import { TileContext, type TileProps } from './tile.tsx';
import { createUiStore, syncUiStore } from './ui-store.ts';

export type EmojinosPartProps = PartProps<typeof machine, EmojinosController, TileProps>;

export const board: BoardDefinition<
  State,
  Move,
  Config,
  Effect,
  typeof machine,
  EmojinosController,
  TileProps
> = {
  rules,
  machine,
  Board,
  Controls: Hand,
  Provider,
  createController: (session) => ({
    ...session,
    store: createUiStore(session.actor.getSnapshot().context.state),
  }),
  narrate,
  sounds: () => import('./sounds.ts'),
  music: () => import('./music.ts'),
  looks: {
    load: () => import('./looks.tsx'),
    replacedBy: ({ renderTile }) => renderTile && 'tiles',
  },
  gamepad: { keys: { a: 'Enter', x: 'KeyX', lb: 'KeyQ', rb: 'KeyE' } },
};

export interface EmojinosBoardProps extends BareProps<State, Move, Config, Effect>, TileProps {}

/** The board and the hand alone, with their pointer and key input, for a game from `useGame`. */
export const EmojinosBoard = /* @__PURE__ */ defineBoard(board);

function Provider({
  controller,
  props,
  children,
}: EmojinosPartProps & { children: ReactNode }): ReactElement {
  useLayoutEffect(() => syncUiStore(controller.actor, controller.store), [controller]);
  return (
    <TileContext.Provider value={props.renderTile}>
      <EmojinosContext.Provider value={controller}>
        {children}
        <DraggedTile />
      </EmojinosContext.Provider>
    </TileContext.Provider>
  );
}
