import { machine, rules, type Config, type Effect, type Move, type State } from '@games/emojinos';
import type { ReactElement, ReactNode } from 'react';
import {
  defineBoard,
  useLayoutEffect,
  type BareProps,
  type BoardDefinition,
  type PartProps,
} from '../../../kit/index.ts';
import { Board } from '../board/board.tsx';
import { narrate } from '../narration.ts';
import { Carried } from '../panels/carried.tsx';
import { Hand } from '../panels/hand.tsx';
import { TileContext, type TileProps } from '../tile.tsx';
import { createDesk } from './desk.ts';
import { GameContext, type Game } from './game.ts';
import { keepUp } from './upkeep.ts';

export type Parts = PartProps<typeof machine, Game, TileProps>;

export const board: BoardDefinition<State, Move, Config, Effect, typeof machine, Game, TileProps> =
  {
    rules,
    machine,
    Board,
    Controls: Hand,
    Provider,
    createController: (session) => ({
      ...session,
      desk: createDesk(session.actor.getSnapshot().context.state),
    }),
    narrate,
    sounds: () => import('../sounds.ts'),
    gamepad: { keys: { a: 'Enter', x: 'KeyX', lb: 'KeyQ', rb: 'KeyE' } },
  };

export interface EmojinosBoardProps extends BareProps<State, Move, Config, Effect>, TileProps {}

/** The board and the hand alone, with their pointer and keys, for a game from `useGame`. */
export const EmojinosBoard = /* @__PURE__ */ defineBoard(board);

function Provider({ controller, props, children }: Parts & { children: ReactNode }): ReactElement {
  useLayoutEffect(() => keepUp(controller), [controller]);
  return (
    <TileContext.Provider value={props.renderTile}>
      <GameContext.Provider value={controller}>
        {children}
        <Carried />
      </GameContext.Provider>
    </TileContext.Provider>
  );
}
