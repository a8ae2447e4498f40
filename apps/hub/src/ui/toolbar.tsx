import {
  createContext,
  Suspense,
  useContext,
  useState,
  type ButtonHTMLAttributes,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react';
import { t } from '../translate.ts';

export const BACK_ICON = 'm14.5 5.5-6.5 6.5 6.5 6.5';
export const INSPECT_ICON = 'M3.5 4.5h8v6h-8zm9 9h8v6h-8zm-5-3v6h5m-1-9h5v6';
export const CLOSE_ICON = 'm6.5 6.5 11 11m0-11-11 11';

/** @param path SVG strokes on a 24-unit square. */
export function Icon({ path }: { path: string }): ReactElement {
  return (
    <svg className="gh-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface ToolbarButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: string;
}

/** A button in the bar. A click on it leaves the focus in the game. */
export function ToolbarButton({ icon, children, ...rest }: ToolbarButtonProps): ReactElement {
  return (
    <button
      type="button"
      className="hub-tool gh-menu-item"
      onMouseDown={(event) => {
        event.preventDefault();
      }}
      {...rest}
    >
      <Icon path={icon} />
      {children && <span>{children}</span>}
    </button>
  );
}

interface DialogButtonProps extends ComponentProps<typeof ToolbarButton> {
  /** The dialog, which may be lazy. */
  dialog: (close: () => void) => ReactNode;
}

/** On a game's page: keeps the game paused, and returns a function that releases it. */
export const PauseContext = createContext<(() => () => void) | undefined>(undefined);

/** A button in the bar, with the dialog that it opens. */
export function DialogButton({ dialog, ...button }: DialogButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const pause = useContext(PauseContext);
  return (
    <>
      <ToolbarButton
        {...button}
        aria-haspopup="dialog"
        onClick={() => {
          // The game pauses now, but is held only by the dialog, which may never load.
          const release = pause?.();
          release?.();
          setOpen(true);
        }}
      />
      <Suspense>{isOpen && dialog(setOpen.bind(null, false))}</Suspense>
    </>
  );
}

interface BackLinkProps {
  href?: string;
  name?: string;
}

export function BackLink({ href = '../', name = t('All games') }: BackLinkProps): ReactElement {
  return (
    <a className="hub-tool hub-back gh-menu-item" href={href}>
      <Icon path={BACK_ICON} />
      <span>{name}</span>
    </a>
  );
}
