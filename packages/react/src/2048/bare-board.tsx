import { rules, type Config, type Effect, type Move, type State } from '@games/2048';
import type { ReactElement } from 'react';
import { Stage } from '../shared/frame/stage.tsx';
import { BareRoot, type BareProps } from '../shared/host/bare-root.tsx';
import { Board } from './board.tsx';
import { TileContext, type TileProps } from './tile.tsx';

export interface Board2048Props extends BareProps<State, Move, Config, Effect>, TileProps {}

/** The board alone, with its keys and swipes, for a game from `useGame`. */
export function Board2048(props: Board2048Props): ReactElement {
  return (
    <TileContext.Provider value={props.renderTile}>
      <BareRoot rules={rules} props={props}>
        {(session) => (
          <Stage>
            <Board session={session} />
          </Stage>
        )}
      </BareRoot>
    </TileContext.Provider>
  );
}
