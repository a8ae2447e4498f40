import { machine, rules, type Config } from '@games/2048';
import { useSelector } from '@xstate/react';
import { useMemo, type ReactElement } from 'react';
import { Frame } from '../shared/frame/frame.tsx';
import { GameRoot } from '../shared/frame/game-root.tsx';
import { Hint } from '../shared/frame/hint.tsx';
import type { GameProps } from '../shared/frame/props.ts';
import { Scoreboard } from '../shared/frame/scoreboard.tsx';
import { TopTen } from '../shared/frame/top-ten.tsx';
import { TrackpadButton } from '../shared/frame/trackpad-button.tsx';
import { useNarration } from '../shared/frame/use-narration.ts';
import { Board } from './board.tsx';
import { pointsOf } from './effects.ts';
import { Ending } from './ending.tsx';
import { HowToPlay } from './how-to-play.tsx';
import { Ladder } from './ladder.tsx';
import type { Props2048 } from './session.ts';
import { SizePicker } from './size-picker.tsx';
import { narrate, sizeName } from './words.ts';

/** The whole game of 2048. It needs no props and no provider. */
export function Game2048(props: GameProps<Config>): ReactElement {
  return (
    <GameRoot game={{ rules, machine }} props={props}>
      {(session) => <Layout session={session} />}
    </GameRoot>
  );
}

function Layout({ session }: Props2048): ReactElement {
  const size = useSelector(session.actor, ({ context }) => context.state.size);
  const goal = useSelector(session.actor, ({ context }) => context.state.goal);
  const target = useSelector(session.actor, ({ context: { state } }) =>
    state.continued ? Math.max(...state.cells) * 2 : state.goal,
  );
  useNarration(session, narrate);

  return (
    <Frame
      title={
        <>
          <strong>2048</strong> <span>Reach {target}</span>
        </>
      }
      aside={<Ladder session={session} target={target} />}
      scores={<Scores session={session} />}
      hint={
        <Hint
          touch="Swipe to slide. Two alike join into one."
          keys="Slide with the arrow keys. Two alike join into one."
        />
      }
      tools={
        <>
          <SizePicker session={session} />
          <TopTen mode={sizeName(size)} />
          <TrackpadButton />
          <HowToPlay goal={goal} />
        </>
      }
      ending={<Ending session={session} />}
    >
      <Board session={session} />
    </Frame>
  );
}

function Scores({ session: { actor } }: Props2048): ReactElement {
  const score = useSelector(actor, ({ context }) => context.state.score);
  const scored = useSelector(actor, ({ context: { effects } }) =>
    pointsOf(effects) > 0 ? effects : undefined,
  );
  const gain = useMemo(() => scored && { points: pointsOf(scored) }, [scored]);
  return <Scoreboard score={score} gain={gain} />;
}
