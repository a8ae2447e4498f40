import { useContext, type ReactElement } from 'react';
import { useSelector } from '../hooks.ts';
import { phrase, useTranslate } from '../i18n/translate.ts';
import { historyKey, isLetter } from '../input/keys.ts';
import { Button, EventButton, useSend } from './button.tsx';
import { ConfirmHelpContext, useIsOver, useMountedGame } from './context.ts';
import { PauseButton } from './stage.tsx';
import { useKeys } from './use-keys.ts';

/** Undo, redo or pause, and a new game. `New game` has no key, so that no stray one can end a game. */
export function Actions(): ReactElement {
  const t = useTranslate();
  const { rules, actor } = useMountedGame().session;
  // `can` is too slow to ask at every tick, and to ask about a redo is to play its move.
  const canUndo = useSelector(actor, (snapshot) =>
    rules.tick ? snapshot.context.abandoned !== null : snapshot.can({ type: 'undo' }),
  );
  const canRedo = useSelector(
    actor,
    (snapshot) =>
      !rules.tick && (snapshot.context.undone.length > 0 || snapshot.can({ type: 'redo' })),
  );

  const send = useSend();
  useKeys((key) => {
    const type = historyKey(key);
    return type && send.bind(null, { type });
  });

  return (
    <div className="gh-actions">
      <EventButton icon="undo" event={{ type: 'undo' }} disabled={!canUndo}>
        {t('Undo')}
      </EventButton>
      {rules.tick ? (
        <PauseButton />
      ) : (
        <EventButton icon="redo" event={{ type: 'redo' }} disabled={!canRedo}>
          {t('Redo')}
        </EventButton>
      )}
      <EventButton icon="plus" event={{ type: 'restart' }} primary>
        {t('New game')}
      </EventButton>
    </div>
  );
}

export type BotTask = 'hint' | 'watch';

export function BotButtons({ onRequest }: { onRequest: (task: BotTask) => void }): ReactElement {
  const t = useTranslate();
  const { focusPlay } = useMountedGame();
  const isOver = useIsOver();
  const confirmHelp = useContext(ConfirmHelpContext);
  const ask = (task: BotTask) => (): void => {
    confirmHelp(task === 'hint' ? phrase('Hint') : phrase('Watch'), () => {
      onRequest(task);
    });
    focusPlay();
  };
  useKeys((key) => (isLetter(key, 'h') && !key.repeat && !isOver ? ask('hint') : undefined));

  return (
    <>
      <Button quiet icon="bulb" disabled={isOver} onClick={ask('hint')}>
        {t('Hint')}
      </Button>
      <Button quiet icon="bot" disabled={isOver} onClick={ask('watch')}>
        {t('Watch')}
      </Button>
    </>
  );
}
