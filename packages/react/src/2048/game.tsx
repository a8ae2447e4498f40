import { machine, rules, type Config, type Move } from '@games/2048';
import { useSelector } from '@xstate/react';
import { forwardRef, lazy, useMemo, type ReactElement } from 'react';
import { Frame } from '../shared/frame/frame.tsx';
import { Help } from '../shared/frame/help.tsx';
import { Hint } from '../shared/frame/hint.tsx';
import { GameRoot } from '../shared/host/game-root.tsx';
import { Scoreboard } from '../shared/frame/scoreboard.tsx';
import { TopTen } from '../shared/frame/top-ten.tsx';
import { TrackpadButton } from '../shared/frame/trackpad-button.tsx';
import type { GameHandle } from '../shared/game/handle.ts';
import type { GameProps } from '../shared/host/props.ts';
import { useWords } from '../shared/words/use-words.ts';
import { Board } from './board.tsx';
import { pointsOf } from './effects.ts';
import { Ending } from './ending.tsx';
import { Ladder } from './ladder.tsx';
import type { Props2048 } from './session.ts';
import { SizePicker } from './size-picker.tsx';
import { TileContext, type TileProps } from './tile.tsx';
import { sizeName } from './words.ts';

const Guide = /* @__PURE__ */ lazy(() => import('./guide.tsx'));
const Coach = /* @__PURE__ */ lazy(() => import('./coach.tsx'));

export interface Game2048Props extends GameProps<Config, Move>, TileProps {}

/** The whole game of 2048. It needs no props and no provider. */
export const Game2048 = /* @__PURE__ */ forwardRef<GameHandle<Move, Config>, Game2048Props>(
  function Game2048(props, ref) {
    return (
      <TileContext.Provider value={props.renderTile}>
        <GameRoot game={{ rules, machine }} props={props} handle={ref}>
          {(session) => <Layout session={session} />}
        </GameRoot>
      </TileContext.Provider>
    );
  },
);

function Layout({ session }: Props2048): ReactElement {
  const t = useWords();
  const size = useSelector(session.actor, ({ context }) => context.state.size);
  const goal = useSelector(session.actor, ({ context }) => context.state.goal);
  const target = useSelector(session.actor, ({ context: { state } }) =>
    state.continued ? Math.max(...state.cells) * 2 : state.goal,
  );

  return (
    <Frame
      title={
        <>
          <strong>2048</strong> <span>{t('Reach {goal}', { goal: String(target) })}</span>
        </>
      }
      aside={<Ladder session={session} target={target} />}
      scores={<Scores session={session} />}
      hint={
        <Hint
          touch={t('Swipe to slide. Two alike join into one.')}
          keys={t('Slide with the arrow keys. Two alike join into one.')}
        />
      }
      tools={
        <>
          <SizePicker session={session} />
          <TopTen mode={sizeName(size)} />
          <TrackpadButton />
          <Help>
            <Guide goal={goal} />
          </Help>
        </>
      }
      coach={(errand) => <Coach session={session} {...errand} />}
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
