import type { Config, Move, State } from '@games/2048';
import { useSelector } from '@xstate/react';
import { lazy, useMemo, type ReactElement } from 'react';
import {
  defineGame,
  phrase,
  Scoreboard,
  TopTen,
  TrackpadButton,
  useTranslate,
  type GameProps,
} from '../../kit/index.ts';
import { board } from './board.tsx';
import { pointsOf } from './effects.ts';
import { Ending } from './ending.tsx';
import { Ladder } from './ladder.tsx';
import type { Props2048 } from './session.ts';
import { SizePicker } from './size-picker.tsx';
import type { TileProps } from './tile.tsx';
import { sizeName } from './words.ts';

export interface Game2048Props extends GameProps<Config, Move>, TileProps {}

/** The whole game of 2048. It needs no props and no provider. */
export const Game2048 = /* @__PURE__ */ defineGame({
  ...board,
  name: '2048',
  hint: {
    touch: phrase('Swipe to slide. Two alike join into one.'),
    keys: phrase('Slide with the arrow keys. Two alike join into one.'),
  },
  help: lazy(() => import('./guide.tsx')),
  bot: () => import('./bot.ts'),
  Subtitle,
  Scores,
  Aside,
  Tools,
  End: Ending,
});

const targetOf = ({ continued, cells, goal }: State): number =>
  continued ? Math.max(...cells) * 2 : goal;

function Subtitle({ session }: Props2048): string {
  const target = useSelector(session.actor, ({ context }) => targetOf(context.state));
  const t = useTranslate();
  return t('Reach {goal}', { goal: String(target) });
}

function Aside({ session }: Props2048): ReactElement {
  const target = useSelector(session.actor, ({ context }) => targetOf(context.state));
  return <Ladder session={session} target={target} />;
}

function Scores({ session: { actor } }: Props2048): ReactElement {
  const score = useSelector(actor, ({ context }) => context.state.score);
  const scored = useSelector(actor, ({ context: { effects } }) =>
    pointsOf(effects) > 0 ? effects : undefined,
  );
  const gain = useMemo(() => scored && { points: pointsOf(scored) }, [scored]);
  return <Scoreboard score={score} gain={gain} />;
}

function Tools({ session }: Props2048): ReactElement {
  const size = useSelector(session.actor, ({ context }) => context.state.size);
  return (
    <>
      <SizePicker session={session} />
      <TopTen mode={sizeName(size)} />
      <TrackpadButton />
    </>
  );
}
