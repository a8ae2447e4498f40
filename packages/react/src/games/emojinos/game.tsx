import type { Config, Move } from '@games/emojinos';
import { useSelector } from '@xstate/react';
import { lazy, useEffect, type ReactElement } from 'react';
import { defineGame, LazyBoundary, phrase, useTranslate, type GameProps } from '../../kit/index.ts';
import { useDesk } from './desk/game.ts';
import { board, type Parts } from './desk/provider.tsx';
import { Ending, HowToPlay, loadSheets } from './lazy-sheets.ts';
import { modes } from './modes/modes.ts';
import { usePuzzleKeeper } from './modes/progress.ts';
import { useChoice } from './modes/use-choice.ts';
import { Caption } from './panels/caption.tsx';
import { Log } from './panels/log.tsx';
import { RulePanel } from './panels/rule-panel.tsx';
import { Scores } from './panels/scores.tsx';
import { Timeline } from './panels/timeline.tsx';
import { Tools } from './panels/tools.tsx';
import type { TileProps } from './tile.tsx';
import { titleOf } from './words.ts';

const Drawer = /* @__PURE__ */ lazy(() => import('./editor/drawer.tsx'));

export interface EmojinosProps extends GameProps<Config, Move>, TileProps {}

/** The whole game of Emojinos, with all its modes. It needs no props and no provider. */
export const Emojinos = /* @__PURE__ */ defineGame({
  ...board,
  name: phrase('Emojinos'),
  hint: Caption,
  help: HowToPlay,
  bot: () => import('./bot.ts'),
  modes,
  Subtitle,
  Scores,
  Panels,
  Tools,
  End: Ending,
});

function Subtitle({ session }: Parts): string {
  const t = useTranslate();
  return useSelector(session.actor, ({ context }) => titleOf(t, context.record.config));
}

function Panels({ controller: game, props }: Parts): ReactElement {
  const isEditing = useDesk((desk) => desk.isEditing);
  usePuzzleKeeper(game.actor);
  useChoice(game, modes.useMode().choice);

  // The end screen must not depend on the network still being there.
  const hasMoved = useSelector(game.actor, ({ context }) => context.record.moves.length > 0);
  useEffect(() => {
    if (hasMoved) loadSheets().catch(() => undefined);
  }, [hasMoved]);

  return (
    <>
      <RulePanel />
      <Log />
      <LazyBoundary isQuiet>
        {isEditing && <Drawer linkTo={props.linkTo} config={props.config} />}
      </LazyBoundary>
      <Timeline />
    </>
  );
}
