import {
  useContext,
  useEffect,
  useId,
  useRef,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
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

  // The `close` event comes a frame later, and a key before it would pause the game.
  function close(): void {
    dialog.current?.close();
    onClose();
  }
  // The content fills the dialog, so a click on the dialog itself is on its backdrop.
  function closeIfOwn({ target, currentTarget }: SyntheticEvent): void {
    if (target === currentTarget) close();
  }

  return (
    <dialog
      ref={dialog}
      className="hub-dialog"
      aria-labelledby={id}
      data-keeps-focus
      onClose={onClose}
      onCancel={closeIfOwn}
      onClick={closeIfOwn}
    >
      <div>
        <div className="hub-dialog-head">
          <h2 id={id}>{title}</h2>
          <ToolbarButton icon={CLOSE_ICON} aria-label={t('Close')} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
