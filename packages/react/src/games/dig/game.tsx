import type { Config, machine, Move } from '@games/dig';
import { useSelector } from '@xstate/react';
import { lazy, useContext, type ReactElement, type ReactNode } from 'react';
import {
  defineGame,
  phrase,
  TopTen,
  useTranslate,
  type GameProps,
  type PartProps,
} from '../../kit/index.ts';
import { board } from './board/board.tsx';
import type { SkinProps } from './custom-skin.ts';
import { DifficultyPicker } from './difficulty-picker.tsx';
import { Ending } from './ending.tsx';
import { GhostContext, readGhost, type GhostProps } from './ghost.ts';
import { LookPicker } from './look-picker.tsx';
import type { Presses } from './presses.ts';
import { RetryButton } from './retry-button.tsx';
import { Times } from './times.tsx';
import { ParContext, usePar } from './use-par.ts';
import { formatTime, shaftName } from './words.ts';

export interface DigProps extends GameProps<Config, Move>, SkinProps, GhostProps {}

type Parts = PartProps<typeof machine, Presses, SkinProps & GhostProps>;

/** The whole game of Dig. It needs no props and no provider. */
export const Dig = /* @__PURE__ */ defineGame({
  ...board,
  checkProps(props: SkinProps & GhostProps) {
    board.checkProps?.(props);
    readGhost(props.ghost);
  },
  Provider,
  name: phrase('Dig'),
  hint: {
    touch: phrase('Race to the bottom. The clock runs from your first move.'),
    keys: phrase('Space digs, and the arrows step. Race to the bottom.'),
  },
  help: lazy(() => import('./guide.tsx')),
  bot: () => import('./bot.ts'),
  Subtitle,
  Scores: Times,
  Tools,
  End: Ending,
});

function Provider({ session, props, children }: Parts & { children: ReactNode }): ReactElement {
  return (
    <GhostContext.Provider value={readGhost(props.ghost)}>
      <ParContext.Provider value={usePar(session)}>{children}</ParContext.Provider>
    </GhostContext.Provider>
  );
}

function Subtitle(): string {
  return useContext(ParContext).text;
}

function Tools({ session, props }: Parts): ReactElement {
  const t = useTranslate();
  const config = useSelector(session.actor, ({ context }) => context.record.config);
  return (
    <>
      <DifficultyPicker session={session} config={config} />
      <RetryButton session={session} />
      <LookPicker skin={props.skin} />
      <TopTen mode={shaftName(t, config)} format={formatTime} />
    </>
  );
}
