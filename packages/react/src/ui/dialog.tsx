import {
  lazy,
  useContext,
  useEffect,
  useId,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { useLayoutEffect } from '../hooks.ts';
import { useTranslate } from '../i18n/translate.ts';
import { Button, type IconName } from './button.tsx';
import {
  CloseMenuContext,
  InputDisabledContext,
  ModeNameContext,
  useMountedGame,
} from './context.ts';
import { useControls } from './controls.ts';
import { LazyBoundary } from './errors.tsx';
import type { ScoreListsProps } from './score-lists.tsx';
import { useKeys } from './use-keys.ts';

interface DialogProps {
  isOpen: boolean;
  onClose: () => void;
  title: string;
  /** It is there to be read, so the keys scroll it at once. */
  isText?: boolean;
  children: ReactNode;
}

/** A modal dialog, which on a phone comes from the bottom edge. It pauses a clocked game. */
export function Dialog(props: DialogProps): ReactElement | null {
  const { isOpen, onClose, title, isText, children } = props;
  const t = useTranslate();
  const { session, focusPlay } = useMountedGame();
  const isDisabled = useContext(InputDisabledContext);
  const dialog = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const wasOpen = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => (isOpen ? session.hold('dialog') : undefined), [session, isOpen]);
  useLayoutEffect(() => {
    if (isOpen && isDisabled) onClose();
  });

  useEffect(() => {
    if (isOpen && !dialog.current?.open) dialog.current?.showModal();
    if (isOpen && isText) body.current?.focus();
    if (!isOpen && wasOpen.current) focusPlay();
    wasOpen.current = isOpen;
  }, [isOpen, isText, focusPlay]);

  // Escape's `close` event comes a frame after its `cancel`, and a key between would pause the game.
  function close(event: SyntheticEvent): void {
    // React hands these on to a dialog of the app's that holds the game.
    event.stopPropagation();
    // The app's dialog in the menu closes the menu too. A file picker's `cancel` does not.
    if ((event.target as Element).matches('dialog') && !event.defaultPrevented) onClose();
  }

  if (!isOpen) return null;
  return (
    <dialog
      ref={dialog}
      className="gh-sheet"
      aria-labelledby={titleId}
      onClose={close}
      onCancel={close}
      onClick={(event) => {
        // The content fills the dialog, so only the backdrop has the dialog as its target.
        if (event.target === event.currentTarget) onClose();
      }}
    >
      <div className="gh-sheet-head">
        <h2 id={titleId}>{title}</h2>
        <Button quiet icon="close" aria-label={t('Close')} onClick={onClose} />
      </div>
      <div ref={body} className="gh-sheet-body" role="group" aria-labelledby={titleId} tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}

interface DialogButtonProps extends Pick<DialogProps, 'title' | 'isText'> {
  icon: IconName;
  /** The words on the button. */
  label: string;
  /** The button's name for a screen reader, where `label` says too little. */
  name?: string;
  /** The character that opens it, while the button is mounted. */
  hotKey?: string;
  /** The dialog's content, which may be lazy. */
  children: (close: () => void) => ReactNode;
}

/** A button, with the dialog that it opens. In the menu, the two dialogs close together. */
export function DialogButton(props: DialogButtonProps): ReactElement {
  const { icon, label, name, hotKey, children, ...dialog } = props;
  const [isOpen, setOpen] = useState(false);
  const close = useContext(CloseMenuContext) ?? setOpen.bind(null, false);
  const open = setOpen.bind(null, true);
  useKeys(({ key }) => (hotKey && key === hotKey ? open : undefined));

  return (
    <>
      <Button quiet icon={icon} aria-label={name} aria-haspopup="dialog" onClick={open}>
        {label}
      </Button>
      <Dialog {...dialog} isOpen={isOpen} onClose={close}>
        <LazyBoundary>{isOpen && children(close)}</LazyBoundary>
      </Dialog>
    </>
  );
}

/** Opens a game's modes. On the page its `label` is the mode in play, and in the menu its `title`. */
export function ModeButton(props: Omit<DialogButtonProps, 'icon'>): ReactElement | null {
  const { modes } = useControls();
  const isInMenu = useContext(CloseMenuContext) !== undefined;
  const own = useContext(ModeNameContext);
  const names = own ? { label: own, name: `${props.title}: ${own}` } : props;
  if (useMountedGame().isReadOnly || !modes) return isInMenu ? null : <span>{names.label}</span>;
  return isInMenu ? (
    <DialogButton {...props} icon="grid" label={props.title} name={undefined} />
  ) : (
    <DialogButton {...props} {...names} icon="down" />
  );
}

const ScoreLists = /* @__PURE__ */ lazy(() => import('./score-lists.tsx'));

interface TopTenProps extends ScoreListsProps {
  /** What the scores are for, such as "4×4". */
  mode: string;
}

export function TopTen({ mode, ...lists }: TopTenProps): ReactElement {
  const t = useTranslate();
  if (useMountedGame().isLive) return <></>;
  return (
    <DialogButton icon="cup" label={t('Top ten')} title={t('Top ten · {mode}', { mode })}>
      {() => <ScoreLists {...lists} />}
    </DialogButton>
  );
}
