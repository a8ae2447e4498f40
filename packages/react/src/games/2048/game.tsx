import { rules, type Config, type Effect, type machine, type Move } from '@games/2048';
import { lazy, useMemo, type ReactElement } from 'react';
import {
  defineGame,
  FloatingGain,
  formatNumber,
  ModeButton,
  phrase,
  Scoreboard,
  ScoreBox,
  TopTen,
  TrackpadButton,
  useSelector,
  useTranslate,
  type GameProps,
  type PartProps,
} from '../../kit/index.ts';
import type { Pace } from './animation.tsx';
import { board } from './board.tsx';
import { pointsOf } from './effects.ts';
import { End } from './end.tsx';
import { modes } from './modes.ts';
import { sizeName, targetOf } from './text.ts';
import type { TileProps } from './tiles.tsx';

export interface Game2048Props extends GameProps<Config, Move, Effect>, TileProps {}

type Parts = PartProps<typeof machine, Pace>;

/** The whole game of 2048. It needs no props and no provider. */
export const Game2048 = /* @__PURE__ */ defineGame({
  ...board,
  name: '2048',
  hint: {
    touch: phrase('Swipe to slide. Two alike join into one.'),
    keys: phrase('Slide with the arrow keys. Two alike join into one.'),
  },
  help: lazy(() => import('./help.tsx')),
  tutorial: {
    lessonFor: () => ({
      id: 'basics',
      opening: {
        touch: phrase('Swipe to slide all the tiles.'),
        keys: phrase('Press an arrow key to slide all the tiles.'),
      },
    }),
    steps: () => import('./tutorial.ts'),
  },
  bot: () => import('./bot.ts'),
  review: () => import('./review.ts'),
  modes,
  // A daily challenge has a limit, and medals.
  counts: (config) => !!(config.limit ?? rules.ranking(config)),
  ModeSwitch,
  Subtitle,
  Scores,
  Aside: lazy(() => import('./aside.tsx')),
  Tools,
  End,
});

function Subtitle({ session }: Parts): ReactElement {
  const target = useSelector(session.actor, ({ context }) => targetOf(context.state));
  const hasLimit = useSelector(session.actor, ({ context }) => context.state.left !== undefined);
  const t = useTranslate();
  return (
    <span>{hasLimit ? t('Score all you can') : t('Reach {goal}', { goal: String(target) })}</span>
  );
}

function Scores({ session: { actor } }: Parts): ReactElement {
  const score = useSelector(actor, ({ context }) => context.state.score);
  const scored = useSelector(actor, ({ context: { effects } }) =>
    pointsOf(effects) > 0 ? effects : undefined,
  );
  const gain = useMemo(() => scored && { points: pointsOf(scored) }, [scored]);
  const left = useSelector(actor, ({ context }) => context.state.left);
  const t = useTranslate();
  if (left === undefined) return <Scoreboard score={score} gain={gain} />;
  return (
    <dl className="gh-scores">
      <ScoreBox name={t('Score')} figure={formatNumber(t, score)}>
        <FloatingGain gain={gain} />
      </ScoreBox>
      <ScoreBox name={t('Moves left')} figure={formatNumber(t, left)} />
    </dl>
  );
}

const SizePicker = /* @__PURE__ */ lazy(() => import('./size-picker.tsx'));

const useSize = ({ actor }: Parts['session']): number =>
  useSelector(actor, ({ context }) => context.state.size);

function ModeSwitch({ session, props }: Parts): ReactElement {
  const t = useTranslate();
  const size = sizeName(useSize(session));
  return (
    <ModeButton label={size} name={t('Board size: {size}', { size })} title={t('Board size')}>
      {(close) => <SizePicker session={session} props={props} close={close} />}
    </ModeButton>
  );
}

function Tools({ session }: Parts): ReactElement {
  const size = useSize(session);
  return (
    <>
      <TopTen mode={sizeName(size)} earlier={rules.ranking(rules.parseConfig({ size }))} />
      <TrackpadButton />
    </>
  );
}
