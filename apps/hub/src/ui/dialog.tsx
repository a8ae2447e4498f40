import { useContext, useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react';
import { t } from '../translate.ts';
import { CLOSE_ICON, PauseContext, ToolbarButton } from './toolbar.tsx';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open while it is mounted. It closes before it calls `onClose`, which restores the focus. */
export function Dialog({ title, onClose, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const pause = useContext(PauseContext);
  useEffect(() => pause?.(), [pause]);
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);

  return (
    <dialog
      ref={dialog}
      className="hub-dialog"
      aria-labelledby={id}
      data-keeps-focus
      onClose={onClose}
      // The `close` event comes a frame later, and a key before it would pause the game.
      onCancel={({ target, currentTarget }) => {
        if (target !== currentTarget) return;
        currentTarget.close();
        onClose();
      }}
      onClick={({ target, currentTarget }) => {
        // The content fills the dialog, so only the backdrop has the dialog as its target.
        if (target === currentTarget) currentTarget.close();
      }}
    >
      <div>
        <div className="hub-dialog-head">
          <h2 id={id}>{title}</h2>
          <ToolbarButton
            icon={CLOSE_ICON}
            aria-label={t('Close')}
            onClick={() => dialog.current?.close()}
          />
        </div>
        {children}
      </div>
    </dialog>
  );
}
