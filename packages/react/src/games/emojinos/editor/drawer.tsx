import { useId, useRef, type ReactElement } from 'react';
import { Button, useGameUi, useLayoutEffect, useTranslate } from '../../../kit/index.ts';
import { useEmojinos } from '../desk/game.ts';
import { Editor } from './editor.tsx';
import type { EditorProps } from './library.tsx';

/** Holds the rule editor. It is not modal, so that the board can be played beside it. */
export default function Drawer(props: EditorProps): ReactElement {
  const t = useTranslate();
  const { desk } = useEmojinos();
  const { focusPlay } = useGameUi();
  const dialog = useRef<HTMLDialogElement>(null);
  const title = useId();

  useLayoutEffect(() => {
    dialog.current?.focus({ preventScroll: true });
  }, []);

  function close(): void {
    desk.setState({ isEditing: false });
    // On a small screen the board is hidden until the drawer has gone.
    requestAnimationFrame(focusPlay);
  }

  return (
    <dialog
      ref={dialog}
      open
      tabIndex={-1}
      className="gh-emo-drawer"
      aria-labelledby={title}
      onKeyDown={({ key }) => {
        if (key === 'Escape') close();
      }}
    >
      <div className="gh-emo-drawer-head">
        <h2 id={title}>{t('Edit rules')}</h2>
        <Button primary onClick={close}>
          {t('Done')}
        </Button>
      </div>
      <Editor {...props} />
    </dialog>
  );
}
