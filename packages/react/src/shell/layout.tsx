import type { GameEffect } from '@games/core';
import {
  lazy,
  useCallback,
  useContext,
  useState,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useSelector } from '../hooks.ts';
import { useTranslate } from '../i18n/translate.ts';
import { Actions, type BotTask } from '../ui/actions.tsx';
import { AssistanceProvider } from '../ui/assistance.tsx';
import {
  InputDisabledContext,
  ModeNameContext,
  OpenReviewContext,
  useMountedGame,
} from '../ui/context.ts';
import { useControls } from '../ui/controls.ts';
import { Dialog, TopTen } from '../ui/dialog.tsx';
import { LazyBoundary } from '../ui/errors.tsx';
import { Instructions } from '../ui/messages.tsx';
import { Scoreboard } from '../ui/scoreboard.tsx';
import { AppContent, Side } from '../ui/side.tsx';
import { Stage } from '../ui/stage.tsx';
import type { BotPanelProps } from './bot-panel.tsx';
import type { AnyBoardDefinition, AnyGameDefinition, AnyPartProps } from './definition.ts';
import { LookButton } from './looks/button.tsx';
import type { ReviewPanelProps } from './review-panel.tsx';
import { LessonPart, RestartTutorialContext, TutorialProvider } from './tutorial.tsx';

const DefaultEnd = /* @__PURE__ */ lazy(() => import('./default-end.tsx'));

interface LayoutProps<Definition> {
  game: Definition;
  parts: AnyPartProps;
}

/** Fetches the shared code for bots and a game's own side by side. */
export const lazyBotPanel = (
  load: NonNullable<AnyGameDefinition['bot']>,
): ComponentType<BotPanelProps> =>
  lazy(async () => {
    const [{ BotPanel }, bot] = await Promise.all([import('./bot-panel.tsx'), load()]);
    return { default: (props: BotPanelProps) => <BotPanel {...props} definition={bot.default} /> };
  });

/** The same for its review. */
export const lazyReviewPanel = (
  load: NonNullable<AnyGameDefinition['review']>,
): ComponentType<ReviewPanelProps> =>
  lazy(async () => {
    const [{ ReviewPanel }, review] = await Promise.all([import('./review-panel.tsx'), load()]);
    return { default: (props: ReviewPanelProps) => <ReviewPanel {...props} definition={review} /> };
  });

export type GameWithBot = AnyGameDefinition & {
  BotPanel?: ComponentType<BotPanelProps>;
  ReviewPanel?: ComponentType<ReviewPanelProps>;
};

/** Gives the end screen its `Review`. The dialog is beside the frame, so a read-only game has it too. */
export function ReviewProvider(
  layout: LayoutProps<GameWithBot> & { children: ReactNode },
): ReactElement {
  const t = useTranslate();
  const {
    game,
    parts: { props },
    children,
  } = layout;
  const { ReviewPanel } = game;
  const { session, isLive } = useMountedGame();
  const canReview = useSelector(
    session.actor,
    ({ context }) => game.canReview?.(context.record.config) ?? true,
  );
  const isOffered = useControls().review && canReview && !isLive && !!ReviewPanel;
  const [asked, setAsked] = useState<object>();
  function close(): void {
    setAsked(undefined);
    props.review?.onClose?.();
  }

  return (
    <OpenReviewContext.Provider value={isOffered ? setAsked.bind(null, session) : undefined}>
      {children}
      <InputDisabledContext.Provider value={!!props.paused}>
        <Dialog
          isOpen={isOffered && (asked === session || !!props.review?.open)}
          onClose={close}
          title={t('Review')}
        >
          <LazyBoundary key={session.actor.sessionId}>
            {ReviewPanel && <ReviewPanel {...{ game, props }} onClose={close} />}
          </LazyBoundary>
        </Dialog>
      </InputDisabledContext.Provider>
    </OpenReviewContext.Provider>
  );
}

/** The layout of every game: the board as large as it can be, with all else around it. */
export function GameLayout(layout: LayoutProps<GameWithBot>): ReactElement {
  const t = useTranslate();
  const { game, parts } = layout;
  const { Subtitle, Scores = DefaultScores, Controls, Aside, Panels } = game;
  const { beforeTitle, besideBoard } = parts.props;
  const { session, isReadOnly } = useMountedGame();
  const counts = useSelector(
    session.actor,
    ({ context: { record } }) =>
      game.counts?.(record.config) ?? game.rules.ranking(record.config) !== undefined,
  );

  return (
    <div className="gh-frame" data-beside={besideBoard ? '' : undefined}>
      <AssistanceProvider counts={counts}>
        <TutorialProvider tutorial={game.tutorial} parts={parts}>
          <div className="gh-title">
            <AppContent>{beforeTitle}</AppContent>
            <strong>{t(game.name)}</strong>{' '}
            <div className="gh-subtitle">
              <NamedModeSwitch {...layout} />
              {Subtitle && <Subtitle {...parts} />}
            </div>
          </div>
          <Scores {...parts} />
          <Stage end={<AnyEnd {...layout} />}>
            <AnyBoard {...layout} />
            <LessonPart name="marks" />
          </Stage>
          {Controls && <Controls {...parts} />}
          {Aside && (
            <Side className="gh-aside">
              <Aside {...parts} />
            </Side>
          )}
          {Panels && <Panels {...parts} />}
          {besideBoard && (
            <Side className="gh-beside">
              <AppContent>{besideBoard}</AppContent>
            </Side>
          )}
          {!isReadOnly && (
            <>
              <InstructionLine {...layout} />
              <LessonPart name="card" />
              <Buttons {...layout} />
            </>
          )}
        </TutorialProvider>
      </AssistanceProvider>
    </div>
  );
}

function NamedModeSwitch({
  game: { ModeSwitch },
  parts,
}: LayoutProps<AnyGameDefinition>): ReactElement {
  return (
    <ModeNameContext.Provider value={parts.props.modeName}>
      {ModeSwitch && <ModeSwitch {...parts} />}
    </ModeNameContext.Provider>
  );
}

/** The game's end screen, or the app's, which gets the game's as its children. */
function AnyEnd({
  game: { End = DefaultEnd },
  parts,
}: LayoutProps<AnyGameDefinition>): ReactElement {
  const AppEnd = parts.props.End;
  const own = <End {...parts} />;
  return (
    <LazyBoundary isQuiet>
      {AppEnd ? (
        <AppContent>
          <AppEnd {...parts}>{own}</AppEnd>
        </AppContent>
      ) : (
        own
      )}
    </LazyBoundary>
  );
}

/** The buttons with their menu, and the bot that they ask. */
function Buttons(props: LayoutProps<GameWithBot>): ReactElement {
  const t = useTranslate();
  const { game, parts } = props;
  const onRestartTutorial = useContext(RestartTutorialContext);
  const { BotPanel, Tools, looks, help: Rules } = game;
  const { session } = useMountedGame();
  const { hint, watch } = useControls();
  // The bot's panel is mounted from a session's first request on. `task` lasts until it is sent.
  const [request, setRequest] = useState<{ of: object; task?: BotTask }>();
  const setTask = useCallback(
    (task?: BotTask) => {
      setRequest({ of: session, task });
    },
    [session],
  );

  return (
    <>
      <Actions
        onRestartTutorial={onRestartTutorial}
        onAskBot={BotPanel && setTask}
        help={typeof Rules === 'string' ? <p>{t(Rules)}</p> : <Rules {...parts} />}
        more={parts.props.inMenu}
      >
        <NamedModeSwitch {...props} />
        <LazyBoundary isQuiet>
          {Tools ? <Tools {...parts} /> : <TopTen mode={t(game.name)} />}
        </LazyBoundary>
        {looks && <LookButton source={looks} props={parts.props} />}
      </Actions>
      {BotPanel && request?.of === session && (
        // A bot that is at work stops when the app switches either off.
        <LazyBoundary key={[hint, watch].join()} isQuiet>
          <BotPanel game={parts} task={request.task} onSent={setTask} />
        </LazyBoundary>
      )}
    </>
  );
}

export function BareLayout({ game, parts }: LayoutProps<AnyBoardDefinition>): ReactElement {
  const { Controls } = game;
  return (
    <div className="gh-bare">
      <Stage>
        <AnyBoard game={game} parts={parts} />
      </Stage>
      {Controls && <Controls {...parts} />}
    </div>
  );
}

export function AnyBoard({
  game,
  parts,
}: LayoutProps<AnyBoardDefinition>): ReactElement | undefined {
  const { Board, CanvasBoard } = game;
  const { actor, play } = useMountedGame().session;
  const context = useSelector(
    actor,
    (snapshot) => Board && snapshot.context,
    (a, b) => a?.state === b?.state,
  );
  if (!Board || !context) return CanvasBoard && <CanvasBoard {...parts} />;
  const view = { state: context.state, effects: context.effects as GameEffect[], play };
  return <Board {...parts} {...view} />;
}

function InstructionLine({
  game: { hint: Line },
  parts,
}: LayoutProps<AnyGameDefinition>): ReactElement {
  const t = useTranslate();
  if (typeof Line === 'string') return <Instructions touch={t(Line)} keys={t(Line)} />;
  if ('touch' in Line) return <Instructions touch={t(Line.touch)} keys={t(Line.keys)} />;
  return <Line {...parts} />;
}

function DefaultScores(): ReactElement {
  const { rules, actor } = useMountedGame().session;
  return <Scoreboard score={useSelector(actor, ({ context }) => rules.score(context.state))} />;
}
