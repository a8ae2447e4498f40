import { machine, rules, type Config } from '@games/dig';
import { useSelector } from '@xstate/react';
import { useLayoutEffect, type ReactElement } from 'react';
import { Frame } from '../shared/frame/frame.tsx';
import { GameRoot } from '../shared/frame/game-root.tsx';
import { Hint } from '../shared/frame/hint.tsx';
import type { GameProps } from '../shared/frame/props.ts';
import { useTable } from '../shared/frame/table.ts';
import { TopTen } from '../shared/frame/top-ten.tsx';
import { Board } from './board/board.tsx';
import { DifficultyPicker } from './difficulty-picker.tsx';
import { Ending } from './ending.tsx';
import { HowToPlay } from './how-to-play.tsx';
import { LookPicker } from './look-picker.tsx';
import { narrate } from './narration.ts';
import { Pad } from './pad.tsx';
import { RetryButton } from './retry-button.tsx';
import type { DigProps } from './session.ts';
import { Times } from './times.tsx';
import { useControls } from './use-controls.ts';
import { usePar } from './use-par.ts';
import { formatTime, shaftName } from './words.ts';

/** The whole game of Dig. It needs no props and no provider. */
export function Dig(props: GameProps<Config>): ReactElement {
  return (
    <GameRoot game={{ rules, machine }} props={props}>
      {(session) => <Layout session={session} />}
    </GameRoot>
  );
}

function Layout({ session }: DigProps): ReactElement {
  const { speech } = useTable();
  const config = useSelector(session.actor, ({ context }) => context.record.config as Config);
  const presses = useControls(session);
  const par = usePar(session);
  useLayoutEffect(() => narrate(session, speech.getState().say), [session, speech]);

  return (
    <Frame
      title={
        <>
          <strong>Dig</strong> <span>{par.text}</span>
        </>
      }
      scores={<Times session={session} />}
      parts={<Pad presses={presses} />}
      hint={
        <Hint
          touch="Dig to the bottom. Your first move starts the clock."
          keys="Space digs, and the arrows step. Race to the bottom."
        />
      }
      tools={
        <>
          <DifficultyPicker session={session} config={config} />
          <RetryButton session={session} />
          <LookPicker />
          <TopTen mode={shaftName(config)} format={formatTime} />
          <HowToPlay />
        </>
      }
      ending={<Ending session={session} par={par} presses={presses} />}
    >
      <Board session={session} />
    </Frame>
  );
}
