// Renders a game in an element's shadow root. Only the elements' own bundle runs this, on React 19.
import {
  Activity,
  useCallback,
  useEffect,
  useMemo,
  useRef,
  type ComponentType,
  type ReactElement,
} from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { gameError } from '../game-error.ts';
import { useLatest, useLayoutEffect } from '../hooks.ts';
import { translator, type Locale } from '../i18n/translate.ts';
import type { GameResult } from '../runtime/options.ts';
import type { GameHandle } from '../runtime/use-game.ts';
import type { GameProps } from '../shell/props.ts';
import { RootElement } from '../shell/root.tsx';
import { ErrorMessage } from '../ui/errors.tsx';
import type { GameEventDetails } from './types.ts';

type RenderTile = (tile: unknown) => Node | string;

export interface ViewProps {
  id: string;
  Game: ComponentType<never>;
  locale: Locale;
  props: Omit<GameProps, 'locale'> & { renderTile?: RenderTile };
  /** What is wrong with an attribute. */
  error: string | undefined;
  /** Gets the game's handle once it can be played, and `null` when it no longer can. */
  onHandle: (handle: GameHandle | null) => void;
  emit: <Type extends keyof GameEventDetails>(type: Type, detail: GameEventDetails[Type]) => void;
}

/**
 * Returns a function that renders at once. A game that is not in a page keeps its state, and has no
 * timer or listener, so it can go on elsewhere or be collected.
 */
export function createView(shadow: ShadowRoot): (props: ViewProps) => void {
  const root = createRoot(shadow);
  return (props) => {
    flushSync(() => {
      root.render(
        <Activity mode={shadow.isConnected ? 'visible' : 'hidden'}>
          {props.error ? <BadAttribute {...props} cause={props.error} /> : <View {...props} />}
        </Activity>,
      );
    });
  };
}

function BadAttribute(props: ViewProps & { cause: string }): ReactElement {
  const { id, locale, cause } = props;
  const t = translator(undefined, locale);
  const emit = useLatest(props.emit);
  useEffect(() => {
    emit.current('game-error', gameError('game', cause));
  }, [emit, cause]);
  return (
    <RootElement id={id} state="error" theme={props.props.theme} locale={locale}>
      <ErrorMessage title={t('This game cannot start')} cause={cause} />
    </RootElement>
  );
}

function View({ Game, locale, props, onHandle, emit }: ViewProps): ReactElement {
  const { renderTile: given } = props;
  const renderTile = useMemo(
    // The game refuses what is no function.
    () => (typeof given === 'function' ? (tile: unknown) => <Tile {...{ tile, given }} /> : given),
    [given],
  );
  // A game has a ref while it waits for its storage or its seed, but no actor.
  const handle = useRef<GameHandle>(null);
  const ref = useCallback(
    (next: GameHandle | null) => {
      handle.current = next;
      onHandle(null);
    },
    [onHandle],
  );
  const callbacks: GameProps = {
    onMove: emit.bind(null, 'game-move'),
    onGameOver: emit.bind(null, 'game-over'),
    onChange: emit.bind(null, 'game-change'),
    onEvent: emit.bind(null, 'game-event'),
    onError: emit.bind(null, 'game-error'),
    onSeedChange: emit.bind(null, 'game-seed-change'),
    onModeChange: emit.bind(null, 'game-mode-change'),
    onActor(actor) {
      onHandle(handle.current);
      emit('game-actor', actor);
    },
    renderEnd: (result) => <EndSlot result={result} emit={emit} />,
  };
  const AnyGame = Game as ComponentType<object>;
  return <AnyGame {...{ ...props, ...callbacks, locale, renderTile, ref }} />;
}

/** Holds the DOM node or the text that the page gives for a tile. */
function Tile({ tile, given }: { tile: unknown; given: RenderTile }): ReactElement {
  const box = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => box.current?.replaceChildren(given(tile)), [given, tile]);
  return <span ref={box} style={{ display: 'contents' }} />;
}

function EndSlot(props: { result: GameResult } & Pick<ViewProps, 'emit'>): ReactElement {
  const latest = useLatest(props);
  // Before the paint, so that the page can fill the slot for this result.
  useLayoutEffect(() => {
    latest.current.emit('game-end-shown', latest.current.result);
  }, [latest]);
  return <slot name="end" />;
}
