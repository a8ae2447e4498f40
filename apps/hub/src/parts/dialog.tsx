import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react';
import { GLYPHS } from './glyph.tsx';
import { Tool } from './tool.tsx';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open while it is mounted. It closes itself first, which gives the focus back to where it was. */
export function Dialog({ title, onClose, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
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
      onClick={({ target, currentTarget }) => {
        // The content fills the dialog, so only the backdrop has the dialog as its target.
        if (target === currentTarget) currentTarget.close();
      }}
    >
      <div>
        <div className="hub-dialog-head">
          <h2 id={id}>{title}</h2>
          <Tool glyph={GLYPHS.close} aria-label="Close" onClick={() => dialog.current?.close()} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
