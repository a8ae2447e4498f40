import type { GameEffect } from '@games/core';
import { mismatch } from '@games/core/kit';
import {
  forwardRef,
  Suspense,
  useEffect,
  useImperativeHandle,
  useMemo,
  useReducer,
  useState,
  type ForwardRefExoticComponent,
  type ReactElement,
  type ReactNode,
  type Ref,
  type RefAttributes,
} from 'react';
import type { AnyStateMachine } from 'xstate';
import { useIsInBrowser, useLatest, useLayoutEffect, useSelector } from '../hooks.ts';
import { createSession } from '../runtime/create-session.ts';
import { listenTo } from '../runtime/game-events.ts';
import { isEmpty, type GameResult, type Waiting } from '../runtime/options.ts';
import { fingerprint, useOwnRecords, type OwnRecords } from '../runtime/own-records.ts';
import { resultOf } from '../runtime/report.ts';
import { sessionOf } from '../runtime/session.ts';
import { handleOf, type Game, type GameHandle } from '../runtime/use-game.ts';
import { useAppStorage, useSession, withoutNulls } from '../runtime/use-session.ts';
import { AtEndContext, useMountedGame } from '../ui/context.ts';
import { AppContent } from '../ui/side.tsx';
import type {
  AnyBoardDefinition,
  AnyGameDefinition,
  BoardDefinition,
  GameDefinition,
} from './definition.ts';
import {
  BareLayout,
  GameLayout,
  lazyBotPanel,
  lazyReviewPanel,
  ReviewProvider,
  type GameWithBot,
} from './layout.tsx';
import type { ModeProps } from './modes.tsx';
import { LookOffer } from './looks/chosen.tsx';
import type { BoardProps, GameProps } from './props.ts';
import { GameProvider } from './provider.tsx';
import { EmptyBoard, GameErrorBoundary } from './root.tsx';

/** Makes a whole game from its rules and its board, with the props and the ref of any other. */
export function defineGame<
  State,
  Move,
  Config,
  Effect extends GameEffect,
  Machine extends AnyStateMachine = AnyStateMachine,
  Controller = undefined,
  Own = object,
>(
  definition: GameDefinition<State, Move, Config, Effect, Machine, Controller, Own>,
): GameComponent<GameProps<Config, Move, Effect> & Own, Move, Config> {
  const untyped = definition as unknown as AnyGameDefinition;
  const { modes, bot, review } = untyped;
  const game = {
    ...untyped,
    BotPanel: bot && lazyBotPanel(bot),
    ReviewPanel: review && lazyReviewPanel(review),
  };
  const component = forwardRef<GameHandle, GameProps>(function Game(given, ref) {
    const [breaks, countBreak] = useReducer((count: number) => count + 1, 0);
    const props = useOwnRecords(useAppStorage(game.rules, withoutNulls(given)), breaks);
    const render = (props: ModeProps): ReactElement => (
      <GuardedGame game={game} props={props} handle={ref} onBreak={countBreak} />
    );
    return modes ? (
      <modes.Switch id={game.rules.id} props={props} render={render} />
    ) : (
      render({ ...props, mode: undefined })
    );
  });
  return component as unknown as GameComponent<GameProps<Config, Move, Effect> & Own, Move, Config>;
}

export type GameComponent<Props, Move, Config> = ForwardRefExoticComponent<
  Props & RefAttributes<GameHandle<Move, Config>>
>;

interface GameElementProps {
  game: GameWithBot;
  props: ModeProps;
  handle: Ref<GameHandle>;
}

function GuardedGame({
  game,
  props,
  handle,
  onBreak,
}: GameElementProps & { onBreak: () => void }): ReactElement {
  const { seed, config, record, version, storageKey } = props;
  const options = useMemo(
    () => fingerprint({ seed, config, record, version }),
    [seed, config, record, version],
  );
  // The options that the player chose to do without, after they were rejected.
  const [ignored, ignore] = useState<string>();
  const accepted =
    ignored === options
      ? {
          ...props,
          seed: undefined,
          // A mode's own config is never the wrong one.
          config: props.mode && config,
          record: undefined,
          version: undefined,
        }
      : props;
  const isInBrowser = useIsInBrowser();

  return (
    <GameErrorBoundary
      game={game}
      props={props}
      resetKeys={[options, storageKey, props.request]}
      onBreak={onBreak}
      onIgnoreOptions={() => {
        ignore(options);
      }}
    >
      {isInBrowser ? (
        <LiveGame game={game} props={accepted} handle={handle} />
      ) : (
        <ServerGame game={game} props={props} />
      )}
    </GameErrorBoundary>
  );
}

function LiveGame({ game, props, handle }: GameElementProps): ReactElement {
  const [session, waiting] = useSession(game, props);
  const { ownRecords, request, renderEnd } = props;
  const latest = useLatest(props);
  useImperativeHandle(handle, () => handleOf(session, ownRecords), [session, ownRecords]);
  useLayoutEffect(() => {
    const { waiting: reading, follow } = latest.current;
    return reading ? undefined : follow?.(session);
  }, [session, request, latest]);

  const hasGame = !isEmpty(waiting);
  useEffect(() => {
    if (!hasGame) return undefined;
    const { actor } = session;
    latest.current.onActor?.(actor);
    return listenTo(actor, {
      snapshot({ context: { record } }, before) {
        const { onSeedChange, ownRecords } = latest.current;
        if (!onSeedChange || record.seed === before.context.record.seed) return;
        ownRecords.seeds.push(record.seed);
        onSeedChange(record.seed);
      },
    });
  }, [session, hasGame, latest]);

  const atEnd = (
    <>
      {game.looks && props.storageKey !== undefined && !props.readOnly && (
        <LookOffer source={game.looks} props={props} />
      )}
      <AppContent>{props.atEnd}</AppContent>
      {renderEnd && <RenderedEnd render={renderEnd} ownRecords={ownRecords} />}
    </>
  );
  return (
    <AtEndContext.Provider value={atEnd}>
      <GameProvider game={game} session={session} props={props} waiting={waiting}>
        {(parts) => (
          <ReviewProvider game={game} parts={parts}>
            <GameLayout game={game} parts={parts} />
          </ReviewProvider>
        )}
      </GameProvider>
    </AtEndContext.Provider>
  );
}

function RenderedEnd(props: {
  render: (result: GameResult) => ReactNode;
  ownRecords: OwnRecords;
}): ReactElement {
  const { rules, actor } = useMountedGame().session;
  const context = useSelector(actor, (snapshot) => snapshot.context);
  return <AppContent>{props.render(resultOf(rules, context, props.ownRecords))}</AppContent>;
}

/**
 * The game as a server can know it, which the real one replaces once the page is hydrated. A server
 * has no saves and would choose another seed than the browser. It has no error boundaries either,
 * so the game is rendered only once it has been seen to open.
 */
function ServerGame({ game, props }: Omit<GameElementProps, 'handle'>): ReactElement {
  const known = Object.fromEntries(
    Object.entries(props).filter(([name]) => !BROWSER_ONLY.test(name)),
  ) as ModeProps;
  const empty = <EmptyBoard {...known} rules={game.rules} />;
  if (props.waiting || (props.seed === undefined && props.record === undefined)) return empty;
  try {
    createSession(game, known);
  } catch {
    return empty;
  }
  return (
    // On a server this also catches what the app's own tile renderer throws.
    <Suspense fallback={empty}>
      <LiveGame game={game} props={known} handle={null} />
    </Suspense>
  );
}

/** The props that would store, call back or take input while the page is being hydrated. */
const BROWSER_ONLY =
  /^(on[A-Z].*|follow|storageKey|inspect|autoFocus|pageKeys|paused|atEnd|renderEnd|tutorial)$/;

export interface BareProps<State, Move, Config, Effect> extends BoardProps {
  /** What `useGame` returned for this game. */
  game: Game<State, Move, Effect, Config>;
}

/** Makes a board with nothing around it, for a game that the app runs with `useGame`. */
export function defineBoard<
  State,
  Move,
  Config,
  Effect extends GameEffect,
  Machine extends AnyStateMachine,
  Controller = undefined,
  Own = object,
>(
  definition: BoardDefinition<State, Move, Config, Effect, Machine, Controller, Own>,
): (props: BareProps<State, Move, Config, Effect> & Own) => ReactElement {
  const game = definition as unknown as AnyBoardDefinition;
  const { rules } = game;

  function LiveBoard({
    props,
  }: {
    props: BoardProps & { game?: { actor: object; waiting?: Waiting } };
  }): ReactElement {
    const session = props.game && sessionOf(props.game.actor);
    if (session?.rules.id !== rules.id) {
      throw mismatch('game', `what useGame gives for ${rules.id}`, props.game);
    }
    return (
      <GameProvider
        game={game}
        session={session}
        props={props}
        waiting={props.game?.waiting}
        isBare
      >
        {(parts) => <BareLayout game={game} parts={parts} />}
      </GameProvider>
    );
  }

  return function Board(given) {
    const props = withoutNulls(given);
    const isInBrowser = useIsInBrowser();
    return (
      <GameErrorBoundary game={game} props={props} resetKeys={[props.game]}>
        {isInBrowser ? <LiveBoard props={props} /> : <EmptyBoard {...props} rules={rules} isBare />}
      </GameErrorBoundary>
    );
  };
}
