import {
  Suspense,
  useEffect,
  useState,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Tool } from './tool.tsx';

interface DialogToolProps extends ComponentProps<typeof Tool> {
  /** The dialog, which may be lazy. */
  dialog: (close: () => void) => ReactNode;
  /** Is called at the press, and again when the dialog has arrived, which may be much later. */
  onOpen?: () => void;
}

function Arrival({ onArrive }: { onArrive?: () => void }): null {
  useEffect(() => {
    onArrive?.();
  }, [onArrive]);
  return null;
}

/** A button in the bar, with the dialog that it opens. */
export function DialogTool({ dialog, onOpen, ...tool }: DialogToolProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Tool
        {...tool}
        aria-haspopup="dialog"
        onClick={() => {
          onOpen?.();
          setOpen(true);
        }}
      />
      <Suspense>
        {isOpen && dialog(setOpen.bind(null, false))}
        {isOpen && <Arrival onArrive={onOpen} />}
      </Suspense>
    </>
  );
}
