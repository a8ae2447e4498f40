// The buttons that every game has. Each is shown only while it can be used.
import { useContext, type ReactElement, type ReactNode } from 'react';
import { closest, focusedElement } from '../dom.ts';
import { useSelector } from '../hooks.ts';
import { phrase, useTranslate } from '../i18n/translate.ts';
import { historyKey, isLetter } from '../input/keys.ts';
import { Button, EventButton, useSend } from './button.tsx';
import { ConfirmHelpContext, useIsOver, useMountedGame } from './context.ts';
import { useControls } from './controls.ts';
import { Menu } from './menu.tsx';
import { PauseButton } from './stage.tsx';
import { useKeys } from './use-keys.ts';

/** A hint leaves a pause alone, unless it was only the menu's. */
export type BotTask = 'hint' | 'resume-and-hint' | 'watch';

interface ActionsProps {
  /** A game with no bot has none. */
  onAskBot?: (task: BotTask) => void;
  help: ReactNode;
  onRestartTutorial?: () => void;
  /** The app's part of the menu. */
  more: ReactNode;
  /** The game's part of it. */
  children: ReactNode;
}

/**
 * Undo or pause, and the menu. With room to spare, `Redo` and `New game` are in view too. `New game`
 * has no key, so that no stray one can end a game.
 */
export function Actions({ onAskBot, children, ...menu }: ActionsProps): ReactElement {
  const t = useTranslate();
  const { session, root, isLive, focusPlay } = useMountedGame();
  const { rules, actor } = session;
  const controls = useControls();
  // Right after a new game, an undo would bring back the one that the app has replaced.
  const hasUndo = useSelector(
    actor,
    ({ context }) => controls.undo && (controls.newGame || !context.abandoned),
  );
  // `can` is too slow to ask at every tick, and to ask about a redo is to play its move.
  const canUndo = useSelector(actor, (snapshot) =>
    rules.tick ? snapshot.context.abandoned !== null : snapshot.can({ type: 'undo' }),
  );
  const canRedo = useSelector(
    actor,
    (snapshot) =>
      !rules.tick && (snapshot.context.undone.length > 0 || snapshot.can({ type: 'redo' })),
  );
  const isOver = useIsOver();
  const canAskBot = !isOver && onAskBot !== undefined;
  const canHint = canAskBot && controls.hint;
  const confirmHelp = useContext(ConfirmHelpContext);
  const send = useSend();

  const ask = (task: BotTask) => (): void => {
    confirmHelp(task === 'watch' ? phrase('Watch') : phrase('Hint'), () => onAskBot?.(task));
    focusPlay();
  };
  function askFromMenu(): void {
    const { pausedBy } = session.sessionActor.getSnapshot().context;
    ask(pausedBy === 'dialog' ? 'resume-and-hint' : 'hint')();
  }
  useKeys((key) => {
    const type = hasUndo && historyKey(key);
    if (!type) return canHint && isLetter(key, 'h') && !key.repeat ? ask('hint') : undefined;
    return () => {
      // The button that has the focus may be about to leave the page.
      if (closest(focusedElement(root), '.gh-actions')) focusPlay();
      send({ type });
    };
  });

  const newGame = (
    <EventButton icon="plus" className="gh-new" event={{ type: 'restart' }} primary>
      {t('New game')}
    </EventButton>
  );
  const undo = hasUndo && canUndo && (
    <EventButton icon="undo" className="gh-undo" event={{ type: 'undo' }}>
      {t('Undo')}
    </EventButton>
  );
  const redo = canRedo && (
    <EventButton icon="redo" className="gh-redo" event={{ type: 'redo' }}>
      {t('Redo')}
    </EventButton>
  );
  return (
    <div className="gh-actions">
      {undo}
      {rules.tick ? !isLive && <PauseButton /> : redo}
      {newGame}
      <Menu {...menu}>
        {newGame}
        {isOver && undo}
        {redo}
        {canHint && (
          <Button icon="bulb" onClick={askFromMenu}>
            {t('Hint')}
          </Button>
        )}
        {canAskBot && controls.watch && (
          <Button icon="bot" onClick={ask('watch')}>
            {t('Watch')}
          </Button>
        )}
        {children}
      </Menu>
    </div>
  );
}
