import { machine, rules, type Config, type Move } from '@games/dig';
import { useSelector } from '@xstate/react';
import { forwardRef, lazy, type ReactElement } from 'react';
import { Frame } from '../shared/frame/frame.tsx';
import { Help } from '../shared/frame/help.tsx';
import { Hint } from '../shared/frame/hint.tsx';
import { GameRoot } from '../shared/host/game-root.tsx';
import { TopTen } from '../shared/frame/top-ten.tsx';
import type { GameHandle } from '../shared/game/handle.ts';
import type { GameProps } from '../shared/host/props.ts';
import { useWords } from '../shared/words/use-words.ts';
import { Board } from './board/board.tsx';
import { faultInSkin, type SkinProps } from './custom-skin.ts';
import { DifficultyPicker } from './difficulty-picker.tsx';
import { Ending } from './ending.tsx';
import { GhostContext, useGhost, type GhostProps } from './ghost.ts';
import { LookPicker } from './look-picker.tsx';
import { Pad } from './pad.tsx';
import { RetryButton } from './retry-button.tsx';
import type { PartProps } from './session.ts';
import { Times } from './times.tsx';
import { useControls } from './use-controls.ts';
import { usePar } from './use-par.ts';
import { formatTime, shaftName } from './words.ts';

const Guide = /* @__PURE__ */ lazy(() => import('./guide.tsx'));
const Coach = /* @__PURE__ */ lazy(() => import('./coach.tsx'));

export interface DigProps extends GameProps<Config, Move>, SkinProps, GhostProps {}

/** The whole game of Dig. It needs no props and no provider. */
export const Dig = /* @__PURE__ */ forwardRef<GameHandle<Move, Config>, DigProps>(
  function Dig(props, ref) {
    const ghost = useGhost(props.ghost);
    return (
      <GhostContext.Provider value={ghost.run}>
        <GameRoot
          game={{ rules, machine }}
          props={props}
          ownFault={faultInSkin(props.skin) ?? ghost.fault}
          handle={ref}
        >
          {(session) => <Layout session={session} skin={props.skin} />}
        </GameRoot>
      </GhostContext.Provider>
    );
  },
);

function Layout({ session, skin }: PartProps & SkinProps): ReactElement {
  const t = useWords();
  const config = useSelector(session.actor, ({ context }) => context.record.config as Config);
  const presses = useControls(session);
  const par = usePar(session);

  return (
    <Frame
      title={
        <>
          <strong>{t('Dig')}</strong> <span>{par.text}</span>
        </>
      }
      scores={<Times session={session} />}
      parts={<Pad presses={presses} />}
      hint={
        <Hint
          touch={t('Race to the bottom. The clock runs from your first move.')}
          keys={t('Space digs, and the arrows step. Race to the bottom.')}
        />
      }
      tools={
        <>
          <DifficultyPicker session={session} config={config} />
          <RetryButton session={session} />
          <LookPicker skin={skin} />
          <TopTen mode={shaftName(t, config)} format={formatTime} />
          <Help>
            <Guide />
          </Help>
        </>
      }
      coach={(errand) => <Coach session={session} {...errand} />}
      ending={<Ending session={session} par={par} presses={presses} />}
    >
      <Board session={session} skin={skin} />
    </Frame>
  );
}
