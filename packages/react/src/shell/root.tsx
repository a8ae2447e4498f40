import { InputError, type Rules } from '@games/core';
import { useEffect, useMemo, useRef, type ReactElement, type ReactNode, type Ref } from 'react';
import { gameError, type GameError } from '../game-error.ts';
import { useLatest } from '../hooks.ts';
import { TranslateContext, translator, type Labels, type Translate } from '../i18n/translate.ts';
import { Button } from '../ui/button.tsx';
import { checkControls } from '../ui/controls.ts';
import { ErrorBoundary, ErrorMessage } from '../ui/errors.tsx';
import type { AnyBoardDefinition } from './definition.ts';
import { checkProps, type BoardProps } from './props.ts';

interface RootElementProps extends BoardProps {
  /** The rules' id. */
  id: string;
  state: string;
  moves?: number;
  /** It holds a bare board. */
  isBare?: boolean;
  rootRef?: Ref<HTMLDivElement>;
  children?: ReactNode;
}

/** A game's root element, whether the game is loading, running or broken. */
export function RootElement(props: RootElementProps): ReactElement {
  const { id, state, moves = 0, theme = 'system', className, style, rootRef, children } = props;
  return (
    <div
      ref={rootRef}
      className={className ? `gh gh-game ${className}` : 'gh gh-game'}
      style={style}
      lang={props.locale?.lang}
      // A click anywhere in the game gives it the keys.
      tabIndex={-1}
      data-theme={theme}
      data-motion={props.motion}
      data-contrast={props.contrast}
      data-readonly={props.readOnly ? '' : undefined}
      data-game={id}
      data-state={state}
      data-moves={moves}
      data-bare={props.isBare ? '' : undefined}
    >
      <div className="gh-box">
        <div className="gh-room">{children}</div>
      </div>
    </div>
  );
}

/** What a server shows of a game that only the browser can know. */
export function EmptyBoard({
  rules,
  ...root
}: Omit<RootElementProps, 'id' | 'state'> & { rules: Rules }): ReactElement {
  return (
    <RootElement {...root} id={rules.id} state="loading">
      <div className={root.isBare ? 'gh-bare' : 'gh-frame'}>
        <div className="gh-stage gh-empty" />
      </div>
    </RootElement>
  );
}

interface GameErrorBoundaryProps {
  game: AnyBoardDefinition;
  props: BoardProps & { onError?: (error: GameError) => void };
  /** A change in any of these tries a game that broke again. */
  resetKeys: unknown[];
  /** Lets the player do without a seed, config or record that was rejected. */
  onIgnoreOptions?: () => void;
  onBreak?: () => void;
  children: ReactNode;
}

const textsOf = (labels: Labels = {}): Labels =>
  Object.fromEntries(Object.entries(labels).filter(([, label]) => typeof label === 'string'));

/** The outside of every game. Nothing that goes wrong inside it reaches the app around it. */
export function GameErrorBoundary({
  game,
  props,
  resetKeys,
  onIgnoreOptions,
  onBreak,
  children,
}: GameErrorBoundaryProps): ReactElement {
  const propError = checkProps(props) ?? checkOwnProps(game, props);
  const { labels } = props;
  // It may be the locale or a label that is wrong.
  const locale = checkProps({ locale: props.locale }) ? undefined : props.locale;
  const translate = useMemo(() => translator(labels, locale), [labels, locale]);
  const t: Translate = (phrase) => translator(textsOf(labels), locale)(phrase);

  // An app that renders again for an error may cause it again, so the same one is told once.
  const told = useRef<string>(undefined);
  const tell = useLatest((cause: unknown): void => {
    const error = gameError('game', cause);
    if (error.message !== told.current && typeof props.onError === 'function') props.onError(error);
    told.current = error.message;
  });
  useEffect(() => {
    if (propError) tell.current(propError);
  }, [propError, tell]);
  function reportBreak(error: unknown): void {
    onBreak?.();
    tell.current(error);
  }

  if (propError) {
    // The box keeps its place and size, as far as the props that give them are valid.
    const { theme, className, style } = props;
    const valid = Object.entries({ theme, className, style, locale }).filter(
      ([name, value]) => !checkProps({ [name]: value }),
    );
    return (
      <RootElement {...Object.fromEntries(valid)} id={game.rules.id} state="error">
        <ErrorMessage title={t('This game cannot start')} cause={propError} />
      </RootElement>
    );
  }

  function explain(error: Error, retry: () => void): ReactElement {
    const isInput = error instanceof InputError;
    const ignoreOptions = isInput ? onIgnoreOptions : undefined;
    // The standard game is a new one, and of another mode.
    const { newGame, modes } = props.controls ?? {};
    const isOffered = !ignoreOptions || (newGame !== false && modes !== false);
    return (
      <RootElement {...props} id={game.rules.id} state="error">
        <ErrorMessage
          title={isInput ? t('This game cannot start') : t('The game broke, but your save is kept')}
          cause={error.message}
        >
          {isOffered && (
            <Button
              primary
              onClick={() => {
                ignoreOptions?.();
                retry();
              }}
            >
              {ignoreOptions ? t('Play the standard game') : t('Try again')}
            </Button>
          )}
        </ErrorMessage>
      </RootElement>
    );
  }

  return (
    <TranslateContext.Provider value={translate}>
      <ErrorBoundary fallback={explain} resetKeys={[...resetKeys, labels]} onCatch={reportBreak}>
        {children}
      </ErrorBoundary>
    </TranslateContext.Provider>
  );
}

function checkOwnProps(game: AnyBoardDefinition, props: BoardProps): string | undefined {
  try {
    checkControls(props.controls);
    game.checkProps?.(props);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}
