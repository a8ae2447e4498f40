import { rules, type Config, type Effect, type Move, type State } from '@games/emojinos';
import type { ReactElement } from 'react';
import { Stage } from '../shared/frame/stage.tsx';
import { BareRoot, type BareProps } from '../shared/host/bare-root.tsx';
import { Board } from './board/board.tsx';
import { DeskProvider } from './desk/provider.tsx';
import { Hand } from './panels/hand.tsx';
import { TileContext, type TileProps } from './tile.tsx';

export interface EmojinosBoardProps extends BareProps<State, Move, Config, Effect>, TileProps {}

/** The board and the hand alone, with their pointer and keys, for a game from `useGame`. */
export function EmojinosBoard(props: EmojinosBoardProps): ReactElement {
  return (
    <TileContext.Provider value={props.renderTile}>
      <BareRoot rules={rules} props={props}>
        {() => (
          <DeskProvider>
            <Stage>
              <Board />
            </Stage>
            <Hand />
          </DeskProvider>
        )}
      </BareRoot>
    </TileContext.Provider>
  );
}
