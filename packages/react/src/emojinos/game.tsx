import { machine, rules, type Config, type Move, type State } from '@games/emojinos';
import { useSelector } from '@xstate/react';
import { forwardRef, lazy, useEffect, type ReactElement } from 'react';
import { Frame } from '../shared/frame/frame.tsx';
import { Lazily } from '../shared/frame/lazily.tsx';
import { GameRoot } from '../shared/host/game-root.tsx';
import type { GameHandle } from '../shared/game/handle.ts';
import type { Session } from '../shared/game/session.ts';
import { useModes } from '../shared/game/use-modes.ts';
import type { GameProps } from '../shared/host/props.ts';
import { useWords } from '../shared/words/use-words.ts';
import { Board } from './board/board.tsx';
import { useDesk, useEmojinos } from './desk/game.ts';
import { DeskProvider } from './desk/provider.tsx';
import { sceneOf } from './desk/scene.ts';
import { Ending, loadSheets } from './lazy-sheets.ts';
import { MODES, type Modes } from './modes/modes.ts';
import { usePuzzleKeeper } from './modes/progress.ts';
import { useChoice } from './modes/use-choice.ts';
import { Caption } from './panels/caption.tsx';
import { Hand } from './panels/hand.tsx';
import { Log } from './panels/log.tsx';
import { RulePanel } from './panels/rule-panel.tsx';
import { Scores } from './panels/scores.tsx';
import { Timeline } from './panels/timeline.tsx';
import { Tools } from './panels/tools.tsx';
import { TileContext, type TileProps } from './tile.tsx';
import { titleOf } from './words.ts';

const Drawer = /* @__PURE__ */ lazy(() => import('./editor/drawer.tsx'));
const Coach = /* @__PURE__ */ lazy(() => import('./coach.tsx'));

export interface EmojinosProps extends GameProps<Config, Move>, TileProps {}

/** The whole game of Emojinos, with all its modes. It needs no props and no provider. */
export const Emojinos = /* @__PURE__ */ forwardRef<GameHandle<Move, Config>, EmojinosProps>(
  function Emojinos(props, ref) {
    const modes = useModes(props, MODES);
    return (
      <TileContext.Provider value={props.renderTile}>
        <GameRoot game={{ rules, machine }} props={modes.props} handle={ref}>
          {(session) => (
            <DeskProvider>
              <Layout session={session} {...modes} />
            </DeskProvider>
          )}
        </GameRoot>
      </TileContext.Provider>
    );
  },
);

function Layout({
  session,
  props,
  choice,
  choose,
}: Modes & { session: Session<State, Move> }): ReactElement {
  const t = useWords();
  const game = useEmojinos();
  const title = useSelector(game.actor, (snapshot) => titleOf(t, sceneOf(snapshot).config));
  const isEditing = useDesk((desk) => desk.isEditing);
  usePuzzleKeeper(game.actor);
  useChoice(game, choice);
  // The end screen must not depend on the network still being there.
  const hasMoved = useSelector(game.actor, ({ context }) => context.record.moves.length > 0);
  useEffect(() => {
    if (hasMoved) loadSheets().catch(() => undefined);
  }, [hasMoved]);

  return (
    <Frame
      title={
        <>
          <strong>{t('Emojinos')}</strong> <span>{title}</span>
        </>
      }
      scores={<Scores />}
      parts={
        <>
          <Hand />
          <RulePanel />
          <Log />
          <Lazily isQuiet>
            {isEditing && <Drawer linkTo={props.linkTo} config={props.config} />}
          </Lazily>
          <Timeline />
        </>
      }
      hint={<Caption />}
      tools={<Tools choose={choose} />}
      coach={(errand) => <Coach session={session} {...errand} />}
      ending={
        <Lazily isQuiet>
          <Ending />
        </Lazily>
      }
    >
      <Board />
    </Frame>
  );
}
