import { useState, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { useTranslate } from '../i18n/translate.ts';
import { isLetter } from '../input/keys.ts';
import { Button } from './button.tsx';
import { CloseMenuContext } from './context.ts';
import { Dialog } from './dialog.tsx';
import { LazyBoundary } from './errors.tsx';
import { AppContent } from './side.tsx';
import { useKeys } from './use-keys.ts';

interface MenuProps {
  /** The rules, and a `KeyList`. They may be lazy. */
  help: ReactNode;
  /** Begins the tutorial again. A game with none has none. */
  onRestartTutorial?: () => void;
  /** The app's own buttons and links. */
  more: ReactNode;
  /** Buttons, which are mounted only while the menu is open. */
  children: ReactNode;
}

/** The one menu. It closes after a press, or with the dialog that the press opened. */
export function Menu({ help, onRestartTutorial, more, children }: MenuProps): ReactElement {
  const t = useTranslate();
  const [shown, show] = useState<'menu' | 'help'>();
  const openMenu = show.bind(null, 'menu');
  const openHelp = show.bind(null, 'help');
  const close = show.bind(null, undefined);
  useKeys((key) => (isLetter(key, 'm') ? openMenu : key.key === '?' ? openHelp : undefined));

  function closeAfterPress({ target, currentTarget }: MouseEvent): void {
    const item = (target as Element).closest(':is(a, button):not([aria-haspopup], [data-stays])');
    if (item?.closest('dialog') === currentTarget.closest('dialog')) close();
  }

  return (
    <>
      <Button icon="menu" aria-haspopup="dialog" onClick={openMenu}>
        {t('Menu')}
      </Button>
      <Dialog title={t('Menu')} isOpen={shown === 'menu'} onClose={close}>
        <CloseMenuContext.Provider value={close}>
          <div className="gh-menu" onClick={closeAfterPress}>
            {children}
            <Button icon="help" aria-haspopup="dialog" onClick={openHelp}>
              {t('Help')}
            </Button>
            {more && <hr />}
            <AppContent>{more}</AppContent>
          </div>
        </CloseMenuContext.Provider>
      </Dialog>
      <Dialog title={t('How to play')} isOpen={shown === 'help'} onClose={close} isText>
        {onRestartTutorial && (
          <Button
            icon="play"
            onClick={() => {
              onRestartTutorial();
              close();
            }}
          >
            {t('Show me how')}
          </Button>
        )}
        <LazyBoundary>{help}</LazyBoundary>
      </Dialog>
    </>
  );
}
