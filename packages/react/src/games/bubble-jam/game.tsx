import type { Config, Move } from '@games/bubble-jam';
import { useSelector } from '@xstate/react';
import { lazy, type ReactElement } from 'react';
import { defineGame, phrase, TopTen, useTranslate, type GameProps } from '../../kit/index.ts';
import { board } from './board/board.tsx';
import { Ending } from './ending.tsx';
import { ModePicker } from './modes/mode-picker.tsx';
import { modes, useAdventure } from './modes/modes.ts';
import type { JamProps } from './session.ts';
import { Status } from './status.tsx';
import { modeName } from './words.ts';

export type BubbleJamProps = GameProps<Config, Move>;

/** The whole game of Bubble Jam, with all its modes. It needs no props and no provider. */
export const BubbleJam = /* @__PURE__ */ defineGame({
  ...board,
  name: phrase('Bubble Jam'),
  hint: {
    touch: phrase('Drag to aim, lift to fire. Tap the teapot to swap.'),
    keys: phrase('Point or ← → aims. Click or Space fires. ↓ swaps.'),
  },
  help: lazy(() => import('./guide.tsx')),
  bot: () => import('./bot.ts'),
  modes,
  Panels,
  Tools,
  End: Ending,
});

function Panels({ session }: JamProps): ReactElement {
  const t = useTranslate();
  const config = useSelector(session.actor, ({ context }) => context.record.config);
  useAdventure(session, config);
  return <Status session={session} name={modeName(t, config)} />;
}

function Tools({ session }: JamProps): ReactElement {
  const t = useTranslate();
  const config = useSelector(session.actor, ({ context }) => context.record.config);
  return (
    <>
      <ModePicker config={config} />
      <TopTen mode={modeName(t, config)} />
    </>
  );
}
