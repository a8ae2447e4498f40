import { rules, type Config, type Effect, type Move, type State } from '@games/dig';
import type { ReactElement } from 'react';
import { Stage } from '../shared/frame/stage.tsx';
import { BareRoot, type BareProps } from '../shared/host/bare-root.tsx';
import { Board } from './board/board.tsx';
import { faultInSkin, type SkinProps } from './custom-skin.ts';
import { Pad } from './pad.tsx';
import type { PartProps } from './session.ts';
import { useControls } from './use-controls.ts';

export interface DigBoardProps extends BareProps<State, Move, Config, Effect>, SkinProps {}

/** The shaft alone, with its keys and its three buttons, for a game from `useGame`. */
export function DigBoard(props: DigBoardProps): ReactElement {
  return (
    <BareRoot rules={rules} props={props} ownFault={faultInSkin(props.skin)}>
      {(session) => <Parts session={session} skin={props.skin} />}
    </BareRoot>
  );
}

function Parts({ session, skin }: PartProps & SkinProps): ReactElement {
  const presses = useControls(session);
  return (
    <>
      <Stage>
        <Board session={session} skin={skin} />
      </Stage>
      <Pad presses={presses} />
    </>
  );
}
