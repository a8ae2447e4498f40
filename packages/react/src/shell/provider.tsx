import { topState } from '@games/core/kit';
import {
  useEffect,
  useMemo,
  useRef,
  useState,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { createStore } from 'zustand/vanilla';
import { closest, focusedElement, windowOf } from '../dom.ts';
import { useLatest, useLayoutEffect, useSelector } from '../hooks.ts';
import { useTranslate } from '../i18n/translate.ts';
import { connectedGamepads } from '../input/connected-gamepads.ts';
import { combineCleanups, listen } from '../listeners.ts';
import { listenTo } from '../runtime/game-events.ts';
import { isEmpty, type Waiting } from '../runtime/options.ts';
import type { Session } from '../runtime/session.ts';
import { releaseAudio, unlockAudio } from '../sound/audio-context.ts';
import {
  GameUiContext,
  InputDisabledContext,
  useMountedGame,
  type MountedGame,
} from '../ui/context.ts';
import { ControlsContext, useActiveControls } from '../ui/controls.ts';
import { Announcer, Notices } from '../ui/messages.tsx';
import { WaitingScreen } from '../ui/waiting.tsx';
import type { AnyBoardDefinition, AnyGame, AnyPartProps } from './definition.ts';
import type { ConnectDevices } from './devices.ts';
import { LookProvider } from './looks/chosen.tsx';
import type { Moment } from './missed-play.ts';
import type { BoardProps } from './props.ts';
import { RootElement } from './root.tsx';

interface GameProviderProps {
  game: AnyBoardDefinition;
  session: Session;
  props: BoardProps;
  waiting: Waiting | undefined;
  isBare?: boolean;
  children: (parts: AnyPartProps) => ReactNode;
}

/** Provides the session and UI state to the game's components, inside its root element. */
export function GameProvider({
  game,
  session,
  props,
  waiting,
  isBare,
  children,
}: GameProviderProps): ReactElement {
  const { paused = false, readOnly = false, motion = 'system' } = props;
  const isStopped = paused || waiting !== undefined;
  const { Provider, narrate, looks } = game;
  // The components play their entrances before this one's effects run.
  session.motion.prefer(motion);

  const [root, setRoot] = useState<HTMLDivElement | null>(null);
  const ui = useNewUi(session, root, props);
  const running = useMemo((): AnyGame => {
    const typed = session as unknown as AnyGame['session'];
    return { session: typed, controller: game.createController?.(typed) };
  }, [game, session]);

  useLayoutEffect(() => {
    session.showIn(windowOf(root));
    // A game from `useGame` may outlive its board, and the board's window.
    return () => {
      session.showIn(windowOf());
    };
  }, [session, root]);
  useLayoutEffect(() => (paused ? session.hold('prop') : undefined), [session, paused]);
  useLayoutEffect(() => (ui.isLive ? keepRunning(session) : undefined), [session, ui]);
  usePauseOutOfView(session, readOnly ? null : root);
  useDevices(game, running, ui, isStopped || readOnly, props);
  useLayoutEffect(() => {
    // What is said before the root is there would be lost with this `ui`.
    if (!ui.root) return undefined;
    return narrate ? narrate(running, ui) : sayScore(ui);
  }, [narrate, running, ui]);

  const wantsFocus = useRef(props.autoFocus);
  useLayoutEffect(() => {
    if (!ui.root || !wantsFocus.current) return;
    wantsFocus.current = false;
    ui.focusPlay();
  }, [ui]);

  const controls = useActiveControls(props);
  const parts = { ...running, props };
  const content = Provider ? <Provider {...parts}>{children(parts)}</Provider> : children(parts);
  return (
    <GameUiContext.Provider value={ui}>
      <InputDisabledContext.Provider value={isStopped || readOnly}>
        <LiveRoot {...props} waiting={waiting} isBare={isBare} rootRef={setRoot}>
          {/* Unlike `inert`, this leaves the board to a screen reader. */}
          <fieldset
            className="gh-parts"
            role="none"
            disabled={isStopped}
            data-empty={isEmpty(waiting) ? '' : undefined}
            onClickCapture={readOnly ? stopPropagation : undefined}
          >
            <ControlsContext.Provider value={controls}>
              {looks ? (
                <LookProvider source={looks} props={props}>
                  {content}
                </LookProvider>
              ) : (
                content
              )}
            </ControlsContext.Provider>
          </fieldset>
          {waiting && (
            <WaitingScreen
              key={waiting.error?.code}
              {...waiting}
              startOver={controls.newGame ? waiting.startOver : undefined}
            />
          )}
          <Notices />
          <Announcer />
        </LiveRoot>
      </InputDisabledContext.Provider>
    </GameUiContext.Provider>
  );
}

/** Styles keep the pointer off a read-only game, but a screen reader clicks without one. Its review takes clicks. */
function stopPropagation(event: SyntheticEvent): void {
  if (!closest(event.target, '.gh-parts > dialog')) event.stopPropagation();
}

/** Its own component, so that a move renders this one element and not all that it holds. */
function LiveRoot(
  props: Omit<ComponentProps<typeof RootElement>, 'id' | 'state'> & { waiting?: Waiting },
): ReactElement {
  const { session } = useMountedGame();
  const own = useSelector(session.actor, topState);
  const state = props.waiting ? (props.waiting.error ? 'error' : 'loading') : own;
  const moves = useSelector(session.actor, ({ context }) => context.record.moves.length);
  return <RootElement {...props} id={session.rules.id} state={state} moves={moves} />;
}

function useNewUi(session: Session, root: MountedGame['root'], props: BoardProps): MountedGame {
  const { pageKeys = false, pageSwipes = false, readOnly: isReadOnly = false } = props;
  const { live: isLive = false } = props;
  const surface = useRef<HTMLDivElement>(null);
  const translate = useLatest(useTranslate());

  return useMemo(() => {
    const find = (selector: string) => root?.querySelector<HTMLElement>(selector);
    const announcement = createStore(() => ({ text: '', count: 0 }));
    return {
      session,
      root,
      surface,
      pageKeys,
      pageSwipes,
      isReadOnly,
      isLive,
      announcement,
      say(text) {
        announcement.setState(({ count }) => ({ text, count: count + 1 }));
      },
      t: (phrase, values) => translate.current(phrase, values),
      hasFocus: () =>
        pageKeys
          ? !closest(focusedElement(root), '[data-keeps-focus]')
          : (root?.matches(':focus-within') ?? false),
      focusPlay() {
        const target =
          find('.gh-waiting .gh-primary') ??
          find('.gh-waiting') ??
          find(':is(.gh-end, .gh-pause) .gh-primary:enabled') ??
          find('.gh-surface:not([data-hidden]) [tabindex]');
        (target ?? root)?.focus({ preventScroll: true });
        // A cramped frame scrolls to the board and its controls. The page must stay where it is.
        const [frame, stage, hint] = ['.gh-frame', '.gh-stage', '.gh-hint'].map(find);
        if (frame && stage && hint)
          frame.scrollTop = Math.min(stage.offsetTop, hint.offsetTop - frame.clientHeight);
      },
    };
  }, [session, root, pageKeys, pageSwipes, isReadOnly, isLive, translate]);
}

function sayScore({ session: { rules, actor }, say, t }: MountedGame): () => void {
  function tell(): void {
    say(t('Score {score}.', { score: rules.score(actor.getSnapshot().context.state) }));
  }
  return listenTo(actor, { moved: tell, replaced: tell });
}

/** Resumes a clocked game whenever nothing holds it. Returns a function that stops. */
function keepRunning({ rules, sessionActor, setPaused }: Session): () => void {
  const subscription = sessionActor.subscribe(({ context: { phase, holds } }) => {
    if (rules.tick && phase === 'paused' && holds.length === 0) setPaused(false);
  });
  return () => {
    subscription.unsubscribe();
  };
}

function usePauseOutOfView(session: Session, root: Element | null): void {
  useEffect(() => {
    const { IntersectionObserver } = windowOf(root);
    if (!root || !session.rules.tick || typeof IntersectionObserver !== 'function')
      return undefined;
    let release: (() => void) | undefined;
    const observer = new IntersectionObserver((entries) => {
      release?.();
      release = entries.at(-1)?.isIntersecting ? undefined : session.hold('out-of-view');
    });
    observer.observe(root);
    return () => {
      observer.disconnect();
      release?.();
    };
  }, [session, root]);
}

/** About two seconds of a clocked game. */
const MOST_MISSED = 120;

/**
 * Fetches the code for sound and gamepads at the first input, or when a gamepad appears. If it does
 * not come, the game goes on without it. What happens meanwhile is noted, to be heard when it comes.
 */
function useDevices(
  game: AnyBoardDefinition,
  running: AnyGame,
  ui: MountedGame,
  isDisabled: boolean,
  { muted, music, soundEffects = true, vibration = true }: BoardProps,
): void {
  const { root, pageKeys, session } = ui;
  const hasMusic = !muted && !isDisabled && music === true;
  const hasEffects = !muted && soundEffects;
  const vibrates = !muted && vibration;
  const missed = useRef<Moment[]>([]);
  const latestDisabled = useLatest(isDisabled);
  const [connect, setConnect] = useState<ConnectDevices>();

  useEffect(() => {
    if (!game.sounds && !game.gamepad) return undefined;
    let loading: Promise<void> | undefined;
    function load(): void {
      loading ??= Promise.all([import('./devices.ts'), game.sounds?.()]).then(
        ([{ devicesFor }, sounds]) => {
          setConnect((known?: ConnectDevices) => known ?? devicesFor(game, sounds?.playSounds));
        },
        () => undefined,
      );
    }
    const { actor } = session;
    const moments: Moment[] = [];
    function note(event?: Moment[1]): void {
      if (moments.length > 0 && moments.length < MOST_MISSED)
        moments.push([actor.getSnapshot(), event]);
    }
    function onInput(event: Event): void {
      if (!event.isTrusted) return;
      unlockAudio(root, !hasMusic && !hasEffects);
      if (connect || loading) return;
      (missed.current = moments).push([actor.getSnapshot()]);
      load();
    }
    const emitted = connect ? undefined : actor.on('*', note);
    const view = windowOf(root);
    if (!connect && connectedGamepads(view).length > 0) load();
    // Browsers differ in which of these may start a sound.
    const inputs = { keydown: onInput, pointerdown: onInput, touchend: onInput, click: onInput };
    return combineCleanups(
      listen(pageKeys ? view.document : root, inputs, true),
      listen(view, { gamepadconnected: load }),
      emitted &&
        listenTo(actor, {
          snapshot() {
            note();
          },
        }),
      () => emitted?.unsubscribe(),
    );
  }, [game, session, root, pageKeys, connect, hasMusic, hasEffects]);

  // Connecting afresh when a setting changes ends the sounds under way.
  useEffect(
    () =>
      connect?.(running, {
        ...ui,
        isDisabled: latestDisabled,
        hasMusic,
        hasEffects,
        vibrates,
        missed: missed.current.splice(0),
      }),
    [connect, running, ui, latestDisabled, hasMusic, hasEffects, vibrates],
  );
  useEffect(() => releaseAudio.bind(null, root), [root]);
}
