import {
  rules,
  termsOf,
  type Config,
  type Effect,
  type machine,
  type Move,
  type State,
} from '@games/bubble-jam';
import { lazy, type ReactElement } from 'react';
import {
  defineGame,
  ModeButton,
  phrase,
  TopTen,
  useSelector,
  useTranslate,
  type GameProps,
  type PartProps,
} from '../../kit/index.ts';
import { board } from './board.tsx';
import type { AimController } from './controls.ts';
import { isInDanger } from './danger.ts';
import { modes, useChoiceAndStars } from './modes/modes.ts';
import { formatClock, modeName, secondsIn } from './text.ts';

export type BubbleJamProps = GameProps<Config, Move, Effect>;

type Parts = PartProps<typeof machine, AimController>;

/** The whole game of Bubble Jam, with all its modes. It needs no props and no provider. */
export const BubbleJam = /* @__PURE__ */ defineGame({
  ...board,
  name: phrase('Bubble Jam'),
  hint: {
    touch: phrase('Drag to aim, lift to fire. Tap the teapot to swap.'),
    keys: phrase('Point or ← → aims. Click or Space fires. ↓ swaps.'),
  },
  help: lazy(() => import('./help.tsx')),
  tutorial: {
    lessonFor: () => ({
      id: 'basics',
      opening: {
        touch: phrase('Drag to aim, and lift to fire.'),
        keys: phrase('Point or ← → aims. Click or Space fires.'),
      },
    }),
    steps: () => import('./tutorial.ts'),
  },
  bot: () => import('./bot.ts'),
  modes,
  // A daily challenge is a sprint, and has medals.
  counts: (config) => !!(config.sprint ?? rules.ranking(config)),
  ModeSwitch,
  Aside: lazy(() => import('./aside.tsx')),
  Panels: Status,
  Tools,
  End: lazy(() => import('./end.tsx')),
});

const ModePicker = /* @__PURE__ */ lazy(() => import('./modes/mode-picker.tsx'));

const useConfig = ({ actor }: Parts['session']): Config =>
  useSelector(actor, ({ context }) => context.record.config);

function ModeSwitch({ session }: Parts): ReactElement {
  const t = useTranslate();
  const config = useConfig(session);
  const name = modeName(t, config);
  return (
    <ModeButton label={name} name={`${t('Modes')}: ${name}`} title={t('Modes')}>
      {(close) => <ModePicker config={config} close={close} />}
    </ModeButton>
  );
}

function Tools({ session }: Parts): ReactElement {
  const t = useTranslate();
  const config = useConfig(session);
  return <TopTen mode={`${modeName(t, config)}${config.pace ? ` · ${t('Relaxed')}` : ''}`} />;
}

/** The timer warns from this many seconds down. */
const LAST_SECONDS = 10;

function useGameState<T>({ actor }: Parts['session'], select: (state: State) => T): T {
  return useSelector(actor, ({ context }) => select(context.state));
}

/** The progress to the target, the wave, the pace, the time left and the lives. */
function Status(parts: Parts): ReactElement {
  const t = useTranslate();
  const config = useConfig(parts.session);
  useChoiceAndStars(parts.session, config);
  return (
    <div className="gh-jam-status">
      <Target {...parts} />
      <Wave {...parts} />
      {config.pace && <span className="gh-jam-tag">{t('Relaxed')}</span>}
      <Countdown {...parts} />
      <Lives {...parts} />
    </div>
  );
}

function Target({ session }: Parts): ReactElement | null {
  const t = useTranslate();
  const target = useGameState(session, (state) =>
    state.isFixed ? Infinity : termsOf(state).target,
  );
  const reached = useGameState(session, ({ isFeeding, score }) =>
    target === Infinity ? 0 : isFeeding ? Math.min(score, target) : target,
  );
  if (target === Infinity) return null;
  return (
    <div
      className="gh-jam-target"
      role="meter"
      aria-label={t('Target')}
      aria-valuemin={0}
      aria-valuemax={target}
      aria-valuenow={reached}
    >
      <i style={{ transform: `translateX(${(100 * reached) / target - 100}%)` }} />
      <span>{reached < target ? t('Target {score}', { score: target }) : t('Clear it')}</span>
    </div>
  );
}

function Wave({ session }: Parts): ReactElement | null {
  const t = useTranslate();
  const number = useGameState(session, (state) => termsOf(state).wave);
  if (number === undefined) return null;
  return (
    <span className="gh-jam-tag gh-jam-wave" data-urgent={number > 0 || undefined}>
      {number > 0 ? t('Wave {number}', { number }) : t('Calm')}
    </span>
  );
}

function Countdown({ session }: Parts): ReactElement | null {
  const t = useTranslate();
  const left = useGameState(
    session,
    ({ deadline, time }) => deadline && secondsIn(Math.max(deadline - time, 0)),
  );
  if (left === null) return null;
  return (
    <b
      className="gh-jam-countdown"
      role="timer"
      aria-label={t('Time left')}
      data-urgent={left <= LAST_SECONDS || undefined}
    >
      {formatClock(left)}
    </b>
  );
}

function Lives({ session }: Parts): ReactElement | null {
  const t = useTranslate();
  const lives = useGameState(session, (state) => state.lives);
  const most = useGameState(session, (state) => termsOf(state).lives);
  const isUrgent = useGameState(session, isInDanger);
  if (lives === null || most === null) return null;
  return (
    <span
      className="gh-jam-lives"
      role="img"
      aria-label={t('{count} of {most} lives', { count: lives, most })}
      data-urgent={isUrgent || undefined}
    >
      {Array.from({ length: most }, (_, index) => (
        <svg key={index} viewBox="0 0 24 24" data-lost={index >= lives || undefined}>
          <path d="M12 21C-5 10 6-2 12 7c6-9 17 3 0 14z" />
        </svg>
      ))}
    </span>
  );
}
