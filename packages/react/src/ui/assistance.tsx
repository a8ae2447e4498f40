// Tells the player what Undo, Hint and Watch cost, before the first use and for as long as it holds.
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useSelector } from '../hooks.ts';
import { useTranslate } from '../i18n/translate.ts';
import { isRunning } from '../runtime/game-events.ts';
import { isWatched } from '../storage/assistance.ts';
import { Button } from './button.tsx';
import { ConfirmHelpContext, useMountedGame, type ConfirmHelp } from './context.ts';
import { useControls } from './controls.ts';
import { Dialog } from './dialog.tsx';

export function useIsAssisted(): boolean {
  return useSelector(
    useMountedGame().session.actor,
    ({ context }) => context.record.assisted ?? false,
  );
}

/** Whether the bot has played in this game, which then earns nothing. */
export function useIsWatched(): boolean {
  const { actor, assistance } = useMountedGame().session;
  const record = useSelector(
    actor,
    ({ context }) => context.record,
    (a, b) => a.seed === b.seed && a.config === b.config && a.assisted === b.assisted,
  );
  return useStore(assistance, ({ value }) => isWatched(value, record));
}

interface AssistanceProps {
  /** Whether the game in play can earn anything. Help costs nothing in any other. */
  counts: boolean;
  children: ReactNode;
}

/** Asks before the player's first help, and says beside the score why a game is ranked apart. */
export function AssistanceProvider({ counts, children }: AssistanceProps): ReactElement {
  const t = useTranslate();
  const { session } = useMountedGame();
  const { actor, assistance } = session;
  const { allHelp } = useControls();
  const isAssisted = useIsAssisted();
  const isEarlier = useSelector(actor, ({ context: { record } }) => {
    if (record.version >= session.version) return false;
    // Rules keep a board through the versions that do not change its games.
    const [own, latest] = [record.version, session.version].map(
      (version) => session.rules.ranking(record.config, version)?.board,
    );
    return !own || own !== latest;
  });
  const marks = [isEarlier && t('Earlier rules'), isAssisted && t('Assisted')].filter(Boolean);
  const [asked, setAsked] = useState<{ name: string; proceed: () => void; wasRunning: boolean }>();
  const close = (): void => {
    setAsked(undefined);
  };

  const confirm: ConfirmHelp = (name, proceed) => {
    const snapshot = actor.getSnapshot();
    assistance.getState().refresh();
    const isFree = !counts || snapshot.context.record.assisted;
    const wasRunning = !!session.rules.tick && isRunning(snapshot);
    if (isFree || assistance.getState().value.isAccepted) proceed();
    else setAsked({ name, proceed, wasRunning });
  };

  // The player did not ask for the dialog's pause, so it ends with the dialog.
  useEffect(
    () => (asked?.wasRunning ? session.setPaused.bind(null, false) : undefined),
    [session, asked],
  );

  return (
    <ConfirmHelpContext.Provider value={confirm}>
      {children}
      {counts && marks.length > 0 && (
        <p className="gh-assisted">
          <span>{marks.join(' · ')}</span>
        </p>
      )}
      <Dialog isOpen={asked !== undefined} onClose={close} title={t('Play with help?')}>
        <p>
          {allHelp
            ? t(
                'Undo, Hint and Watch stop a game counting: it sets no best score, and wins no medal or third star. Help from the bot stays with a board when you retry it.',
              )
            : t('A game with help sets no best score, and wins no medal or third star.')}
        </p>
        <p className="gh-note">{t('Once you say yes, you are not asked again.')}</p>
        <div className="gh-end-actions">
          <Button onClick={close}>{t('Cancel')}</Button>
          <Button
            primary
            onClick={() => {
              assistance.getState().update((value) => ({ ...value, isAccepted: true }));
              asked?.proceed();
              close();
            }}
          >
            {t('Use {help}', { help: t(asked?.name ?? '') })}
          </Button>
        </div>
      </Dialog>
    </ConfirmHelpContext.Provider>
  );
}
