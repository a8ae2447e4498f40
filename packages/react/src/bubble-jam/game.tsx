import { machine, rules, type Config, type Mode } from '@games/bubble-jam';
import { useSelector } from '@xstate/react';
import { useLayoutEffect, type ReactElement } from 'react';
import { Frame } from '../shared/frame/frame.tsx';
import { GameRoot } from '../shared/frame/game-root.tsx';
import { Hint } from '../shared/frame/hint.tsx';
import type { GameProps } from '../shared/frame/props.ts';
import { useTable } from '../shared/frame/table.ts';
import { TopTen } from '../shared/frame/top-ten.tsx';
import { useModes, type Modes } from '../shared/game/use-modes.ts';
import { Board } from './board/board.tsx';
import { useControls } from './controls/use-controls.ts';
import { Ending } from './ending.tsx';
import { HowToPlay } from './how-to-play.tsx';
import { ModePicker } from './modes/mode-picker.tsx';
import { MODES, useAdventure } from './modes/modes.ts';
import { narrate } from './narration.ts';
import type { JamProps } from './session.ts';
import { Scores, Status } from './status.tsx';
import { modeName } from './words.ts';

/** The whole game of Bubble Jam, with all its modes. It needs no props and no provider. */
export function BubbleJam(props: GameProps<Config>): ReactElement {
  const modes = useModes(props, MODES);
  return (
    <GameRoot game={{ rules, machine }} props={modes.props}>
      {(session) => <Layout session={session} {...modes} />}
    </GameRoot>
  );
}

function Layout({ session, choice, choose }: JamProps & Modes<Mode, Config>): ReactElement {
  const { speech } = useTable();
  const config = useSelector(session.actor, ({ context }) => context.record.config as Config);
  const gunner = useControls(session);
  useAdventure(session, config, choice);
  useLayoutEffect(() => narrate(session, speech.getState().say), [session, speech]);

  return (
    <Frame
      title={<strong>Bubble Jam</strong>}
      scores={<Scores session={session} />}
      parts={<Status session={session} name={modeName(config)} />}
      hint={
        <Hint
          touch="Drag to aim, lift to fire. Tap the teapot to swap."
          keys="Point or ← → aims. Click or Space fires. ↓ swaps."
        />
      }
      tools={
        <>
          <ModePicker config={config} choose={choose} />
          <TopTen mode={modeName(config)} />
          <HowToPlay />
        </>
      }
      ending={<Ending session={session} gunner={gunner} />}
    >
      <Board session={session} gunner={gunner} />
    </Frame>
  );
}
