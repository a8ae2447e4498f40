import { machine, rules, type Config, type Mode, type Move } from '@games/bubble-jam';
import { useSelector } from '@xstate/react';
import { forwardRef, lazy, type ReactElement } from 'react';
import { Frame } from '../shared/frame/frame.tsx';
import { Help } from '../shared/frame/help.tsx';
import { Hint } from '../shared/frame/hint.tsx';
import { GameRoot } from '../shared/host/game-root.tsx';
import { TopTen } from '../shared/frame/top-ten.tsx';
import type { GameHandle } from '../shared/game/handle.ts';
import { useModes, type Modes } from '../shared/game/use-modes.ts';
import type { GameProps } from '../shared/host/props.ts';
import { useWords } from '../shared/words/use-words.ts';
import { Board } from './board/board.tsx';
import { useControls } from './controls/use-controls.ts';
import { Ending } from './ending.tsx';
import { ModePicker } from './modes/mode-picker.tsx';
import { MODES, useAdventure } from './modes/modes.ts';
import type { JamProps } from './session.ts';
import { Scores, Status } from './status.tsx';
import { modeName } from './words.ts';

const Guide = /* @__PURE__ */ lazy(() => import('./guide.tsx'));
const Coach = /* @__PURE__ */ lazy(() => import('./coach.tsx'));

export type BubbleJamProps = GameProps<Config, Move>;

/** The whole game of Bubble Jam, with all its modes. It needs no props and no provider. */
export const BubbleJam = /* @__PURE__ */ forwardRef<GameHandle<Move, Config>, BubbleJamProps>(
  function BubbleJam(props, ref) {
    const modes = useModes(props, MODES);
    return (
      <GameRoot game={{ rules, machine }} props={modes.props} handle={ref}>
        {(session) => <Layout session={session} {...modes} />}
      </GameRoot>
    );
  },
);

function Layout({ session, choice, choose }: JamProps & Modes<Mode, Config, Move>): ReactElement {
  const t = useWords();
  const config = useSelector(session.actor, ({ context }) => context.record.config as Config);
  const gunner = useControls(session);
  useAdventure(session, config, choice);

  return (
    <Frame
      title={<strong>{t('Bubble Jam')}</strong>}
      scores={<Scores session={session} />}
      parts={<Status session={session} name={modeName(t, config)} />}
      hint={
        <Hint
          touch={t('Drag to aim, lift to fire. Tap the teapot to swap.')}
          keys={t('Point or ← → aims. Click or Space fires. ↓ swaps.')}
        />
      }
      tools={
        <>
          <ModePicker config={config} choose={choose} />
          <TopTen mode={modeName(t, config)} />
          <Help>
            <Guide />
          </Help>
        </>
      }
      coach={(errand) => <Coach session={session} gunner={gunner} {...errand} />}
      ending={<Ending session={session} gunner={gunner} />}
    >
      <Board session={session} gunner={gunner} />
    </Frame>
  );
}
