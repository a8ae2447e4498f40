import { useContext, type ReactElement, type ReactNode } from 'react';
import { useSelector } from '../hooks.ts';
import { useTranslate } from '../i18n/translate.ts';
import { isPlain, letterOf } from '../input/keys.ts';
import { isRunning } from '../runtime/game-events.ts';
import { Button, ActionButton } from './button.tsx';
import { InputDisabledContext, useMountedGame, useIsOver, useOverlayFocus } from './context.ts';
import { ErrorBoundary, ErrorMessage } from './errors.tsx';
import { useKeys } from './use-keys.ts';

interface StageProps {
  /** Shown over the board while the game is over. */
  end?: ReactNode;
  /** The board. The element in it with a `tabIndex` gets the focus. */
  children: ReactNode;
}

/** The board, and the screens that cover it. */
export function Stage({ end, children }: StageProps): ReactElement {
  const { session, surface, isReadOnly } = useMountedGame();
  const t = useTranslate();
  const isOver = useIsOver();
  const isHidden = useSelector(
    session.actor,
    (snapshot) => session.rules.tick !== undefined && !isReadOnly && snapshot.matches('paused'),
  );
  // A board that broke on one position gets another chance after an undo or a new game.
  const attempt = useSelector(session.actor, ({ context: { record, undone } }) =>
    [record.seed, undone.length].join(),
  );

  const explain = (error: Error, retry: () => void): ReactElement => (
    <ErrorMessage title={t('The board broke, but your game is kept')} cause={error.message}>
      <Button primary onClick={retry}>
        {t('Try again')}
      </Button>
    </ErrorMessage>
  );
  return (
    <div className="gh-stage">
      <div className="gh-surface" ref={surface} data-hidden={isHidden || undefined}>
        <ErrorBoundary
          fallback={explain}
          resetKeys={[session, attempt]}
          onCatch={session.notices.getState().fail.bind(null, 'game')}
        >
          {children}
        </ErrorBoundary>
      </div>
      {isHidden && <PauseScreen />}
      {isOver && !isReadOnly && end}
    </div>
  );
}

export function PauseButton(): ReactElement | null {
  const t = useTranslate();
  const { session, pageKeys } = useMountedGame();
  const { actor } = session;
  const isPaused = useSelector(actor, (snapshot) => snapshot.matches('paused'));
  const isOver = useIsOver();
  const toggle = (): void => {
    session.setPaused(!isPaused);
  };

  useKeys((key) => {
    // In a dialog of the app's, a second Escape must close it.
    const isEscape = key.key === 'Escape' && (pageKeys || isRunning(actor.getSnapshot()));
    if (isOver || !isPlain(key) || (!isEscape && letterOf(key) !== 'p')) return undefined;
    return () => {
      if (!key.repeat) toggle();
    };
  });

  if (isOver) return null;
  return (
    <ActionButton icon="pause" onPress={toggle} aria-pressed={isPaused}>
      {t('Pause')}
    </ActionButton>
  );
}

/** Stands in for the board of a clocked game, which must not be studied while time stands still. */
function PauseScreen(): ReactElement {
  const t = useTranslate();
  const screen = useOverlayFocus();
  const { session } = useMountedGame();
  const isDisabled = useContext(InputDisabledContext);

  return (
    <div ref={screen} className="gh-pause">
      <h2>{t('Paused')}</h2>
      {!isDisabled && (
        <ActionButton
          icon="play"
          onPress={() => {
            session.setPaused(false);
          }}
          primary
        >
          {t('Resume')}
        </ActionButton>
      )}
    </div>
  );
}
