import { machine, rules, type Config } from '@games/emojinos';
import { useSelector } from '@xstate/react';
import { useLayoutEffect, useMemo, type ReactElement } from 'react';
import { Frame } from '../shared/frame/frame.tsx';
import { GameRoot } from '../shared/frame/game-root.tsx';
import type { GameProps } from '../shared/frame/props.ts';
import { useTable } from '../shared/frame/table.ts';
import { useModes } from '../shared/game/use-modes.ts';
import { together } from '../shared/listeners.ts';
import { Board } from './board/board.tsx';
import { createDesk } from './desk/desk.ts';
import { GameContext } from './desk/game.ts';
import { sceneOf, type EmojinosActor } from './desk/scene.ts';
import { keepUp } from './desk/upkeep.ts';
import { Ending } from './modes/ending.tsx';
import { MODES, type Modes } from './modes/modes.ts';
import { usePuzzleKeeper } from './modes/progress.ts';
import { useChoice } from './modes/use-choice.ts';
import { narrate } from './narration.ts';
import { Caption } from './panels/caption.tsx';
import { Drawer } from './panels/drawer.tsx';
import { Carried, Hand } from './panels/hand.tsx';
import { Log } from './panels/log.tsx';
import { RulePanel } from './panels/rule-panel.tsx';
import { Scores } from './panels/scores.tsx';
import { Timeline } from './panels/timeline.tsx';
import { Tools } from './panels/tools.tsx';
import { titleOf } from './words.ts';

/** The whole game of Emojinos, with all its modes. It needs no props and no provider. */
export function Emojinos(props: GameProps<Config>): ReactElement {
  const modes = useModes(props, MODES);
  return (
    <GameRoot game={{ rules, machine }} props={modes.props}>
      {() => <Layout {...modes} />}
    </GameRoot>
  );
}

function Layout({ props, choice, choose }: Modes): ReactElement {
  const { session, speech } = useTable();
  // The session knows only what holds for every game's actor. It was made from `machine`.
  const actor = session.actor as unknown as EmojinosActor;
  const desk = useMemo(() => createDesk(actor.getSnapshot().context.state), [actor]);
  const game = useMemo(() => ({ actor, desk }), [actor, desk]);
  const title = useSelector(actor, (snapshot) => titleOf(sceneOf(snapshot).config));

  useLayoutEffect(
    () => together(keepUp(game), narrate(game, speech.getState().say)),
    [game, speech],
  );
  usePuzzleKeeper(actor);
  useChoice(game, choice);

  return (
    <GameContext.Provider value={game}>
      <Frame
        title={
          <>
            <strong>Emojinos</strong> <span>{title}</span>
          </>
        }
        scores={<Scores />}
        parts={
          <>
            <Hand />
            <RulePanel />
            <Log />
            <Drawer linkTo={props.linkTo} config={props.config} />
            <Timeline />
          </>
        }
        hint={<Caption />}
        tools={<Tools choose={choose} />}
        ending={<Ending />}
      >
        <Board />
      </Frame>
      <Carried />
    </GameContext.Provider>
  );
}
