import { rules, type Config, type Effect, type Move, type State } from '@games/bubble-jam';
import type { ReactElement } from 'react';
import { Stage } from '../shared/frame/stage.tsx';
import { BareRoot, type BareProps } from '../shared/host/bare-root.tsx';
import { Board } from './board/board.tsx';
import { useControls } from './controls/use-controls.ts';
import type { JamProps } from './session.ts';

export type BubbleJamBoardProps = BareProps<State, Move, Config, Effect>;

/** The field alone, with its pointer and keys, for a game from `useGame`. */
export function BubbleJamBoard(props: BubbleJamBoardProps): ReactElement {
  return (
    <BareRoot rules={rules} props={props}>
      {(session) => <Parts session={session} />}
    </BareRoot>
  );
}

function Parts({ session }: JamProps): ReactElement {
  const gunner = useControls(session);
  return (
    <Stage>
      <Board session={session} gunner={gunner} />
    </Stage>
  );
}
