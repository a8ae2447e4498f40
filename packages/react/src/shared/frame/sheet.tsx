import {
  useContext,
  useEffect,
  useId,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { isRunning } from '../game/ticker.ts';
import { useKeys } from '../input/use-keys.ts';
import { useWords } from '../words/use-words.ts';
import { Button } from './button.tsx';
import type { IconName } from './icon.tsx';
import { HeldContext, useTable } from './table.ts';

interface SheetProps {
  icon: IconName;
  /** The words on the button. */
  label: string;
  /** The button's name for a screen reader, where `label` says too little. */
  name?: string;
  title: string;
  /** The character that opens it. */
  hotKey?: string;
  /** It is there to be read, so the keys scroll it at once. */
  isText?: boolean;
  children: (close: () => void) => ReactNode;
}

/** A button, with the dialog that it opens: a sheet from the bottom edge on a phone. */
export function Sheet(props: SheetProps): ReactElement {
  const { icon, label, name, title, hotKey, isText, children } = props;
  const t = useWords();
  const { session, focusPlay } = useTable();
  const [isOpen, setOpen] = useState(false);
  if (useContext(HeldContext) && isOpen) setOpen(false);
  const dialog = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const wasOpen = useRef(false);
  const titleId = useId();
  const close = (): void => {
    setOpen(false);
  };
  const open = (): void => {
    if (session.rules.tick && isRunning(session.actor.getSnapshot())) {
      session.actor.send({ type: 'pause' });
    }
    setOpen(true);
  };
  useKeys(({ key }) => (hotKey && key === hotKey ? open : undefined));

  useEffect(() => {
    if (isOpen && !dialog.current?.open) dialog.current?.showModal();
    if (isOpen && isText) body.current?.focus();
    if (!isOpen && wasOpen.current) focusPlay();
    wasOpen.current = isOpen;
  }, [isOpen, isText, focusPlay]);

  return (
    <>
      <Button quiet icon={icon} aria-label={name} aria-haspopup="dialog" onClick={open}>
        {label}
      </Button>
      {isOpen && (
        <dialog
          ref={dialog}
          className="gh-sheet"
          aria-labelledby={titleId}
          onClose={(event) => {
            // React hands these on to a dialog of the app's that holds the game.
            event.stopPropagation();
            close();
          }}
          onCancel={(event) => {
            event.stopPropagation();
          }}
          onClick={(event) => {
            // The content fills the dialog, so only the backdrop has the dialog as its target.
            if (event.target === event.currentTarget) close();
          }}
        >
          <div className="gh-sheet-head">
            <h2 id={titleId}>{title}</h2>
            <Button quiet icon="close" aria-label={t('Close')} onClick={close} />
          </div>
          <div
            ref={body}
            className="gh-sheet-body"
            role="group"
            aria-labelledby={titleId}
            tabIndex={0}
          >
            {children(close)}
          </div>
        </dialog>
      )}
    </>
  );
}
