import { rules, type Config, type Effect, type Move } from '@games/dig';
import { lazy, useContext, useRef, type ReactElement, type ReactNode } from 'react';
import {
  combineCleanups,
  defineGame,
  EventButton,
  Instructions,
  isRunning,
  listenTo,
  ModeButton,
  phrase,
  ScoreBox,
  TopTen,
  useBest,
  useLayoutEffect,
  useRanking,
  useSelector,
  useTranslate,
  type GameProps,
} from '../../kit/index.ts';
import { isSlow } from './art/tiles.tsx';
import { board } from './board.tsx';
import { byMode, useIsDescent, type Parts } from './by-mode.tsx';
import type { SkinProps } from './custom-skin.ts';
import { GhostContext, readGhost, type GhostProps } from './ghost.ts';
import { modes } from './modes.ts';
import { ParContext, usePar } from './par.ts';
import { formatDepth, formatTime, shaftName } from './text.ts';

export interface DigProps extends GameProps<Config, Move, Effect>, SkinProps, GhostProps {}

const descentLesson = () => import('./descent/lesson.ts');

/** The whole game of Dig. It needs no props and no provider. */
export const Dig = /* @__PURE__ */ defineGame({
  ...board,
  checkProps(props: SkinProps & GhostProps) {
    board.checkProps?.(props);
    readGhost(props.ghost);
  },
  Provider,
  name: phrase('Dig'),
  hint: byMode(FirstLine, 'FirstLine'),
  help: byMode(
    lazy(() => import('./help.tsx')),
    'Help',
  ),
  tutorial: {
    lessonFor: ({ mode }) => ({
      id: mode ?? 'basics',
      steps: mode && descentLesson,
      opening: {
        touch: phrase('Tap the yellow button to dig down.'),
        keys: phrase('Press Space to dig down.'),
      },
    }),
    steps: () => import('./tutorial.ts'),
  },
  bot: () => import('./bot.ts'),
  review: () => import('./review.ts'),
  canReview: ({ mode }) => !mode,
  modes,
  // A custom shaft has medals too.
  counts: () => true,
  ModeSwitch,
  Subtitle: byMode(Subtitle, 'Subtitle'),
  Scores: byMode(Timer, 'Scores'),
  Aside: byMode(
    lazy(() => import('./aside.tsx')),
    'Aside',
  ),
  Tools,
  End: byMode(
    lazy(() => import('./end.tsx')),
    'End',
  ),
});

function Provider({ session, props, children }: Parts & { children: ReactNode }): ReactElement {
  return (
    <GhostContext.Provider value={readGhost(props.ghost)}>
      <ParContext.Provider value={usePar(session)}>{children}</ParContext.Provider>
    </GhostContext.Provider>
  );
}

function FirstLine({ session }: Parts): ReactElement {
  const t = useTranslate();
  return useSelector(session.actor, ({ context }) => isSlow(context.state)) ? (
    <Instructions
      touch={t('Race to the bottom. Big clusters break fastest.')}
      keys={t('Space digs, and the arrows step. Big clusters break fastest.')}
    />
  ) : (
    <Instructions
      touch={t('Race to the bottom. The clock runs from your first move.')}
      keys={t('Space digs, and the arrows step. Race to the bottom.')}
    />
  );
}

function Subtitle(): ReactElement {
  return <span className="gh-dig-par">{useContext(ParContext).text}</span>;
}

const DifficultyPicker = /* @__PURE__ */ lazy(() => import('./difficulty-picker.tsx'));

function useShaftName({ actor }: Parts['session']): string {
  const t = useTranslate();
  return useSelector(actor, ({ context }) => shaftName(t, context.record.config));
}

function ModeSwitch({ session }: Parts): ReactElement {
  const t = useTranslate();
  const name = useShaftName(session);
  return (
    <ModeButton label={name} name={t('Difficulty: {name}', { name })} title={t('Difficulty')}>
      {(close) => <DifficultyPicker session={session} close={close} />}
    </ModeButton>
  );
}

function Tools({ session }: Parts): ReactElement {
  const t = useTranslate();
  const seed = useSelector(session.actor, ({ context }) => context.record.seed);
  const format = useIsDescent(session) ? formatDepth : formatTime;
  return (
    <>
      <EventButton icon="again" event={{ type: 'restart', seed }}>
        {t('Retry')}
      </EventButton>
      <TopTen mode={useShaftName(session)} format={format.bind(null, t)} />
    </>
  );
}

/** Nobody can read the hundredths faster, and each update costs the page a layout. */
const TICKS_PER_UPDATE = 5;

function Timer({ session: { actor, clock } }: Parts): ReactElement {
  const t = useTranslate();
  const ranking = useRanking();
  const best = useBest(ranking);
  const limit = useSelector(actor, ({ context }) => context.record.config.limit);
  const timer = useRef<HTMLElement>(null);

  // The time changes too often to render with React.
  useLayoutEffect(() => {
    // A new text node for each time would have the browser restyle all that a `:has()` affects.
    let text: Text | undefined;
    const show = (): void => {
      const snapshot = actor.getSnapshot();
      const { state } = snapshot.context;
      const isAtFullSpeed = isRunning(snapshot) && clock.rate >= 1;
      if (isAtFullSpeed && (state.time ?? 0) % TICKS_PER_UPDATE !== 0) return;
      // A browser's translator puts its own nodes in the text's place.
      if (!text?.parentNode) timer.current?.replaceChildren((text = new Text()));
      if (text) text.data = formatTime(t, rules.score(state));
    };
    show();
    return combineCleanups(listenTo(actor, { snapshot: show }), clock.subscribe(show));
  }, [actor, clock, t]);

  return (
    <dl className="gh-scores">
      <div className="gh-score">
        <dt>{t('Time')}</dt>
        <dd ref={timer} className="gh-figure" />
      </div>
      {limit && <ScoreBox name={t('Limit')} figure={formatTime(t, 1000 * limit)} />}
      {ranking && (
        <ScoreBox name={t('Best')} figure={best === undefined ? '–' : formatTime(t, best)} />
      )}
    </dl>
  );
}
