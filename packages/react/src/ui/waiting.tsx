import { InputError } from '@games/core';
import type { ReactElement } from 'react';
import { useTranslate } from '../i18n/translate.ts';
import type { Waiting } from '../runtime/options.ts';
import { Button } from './button.tsx';
import { useOverlayFocus } from './context.ts';

/** Covers a game while it waits for the app's storage or for a seed, and says if that has failed. */
export function WaitingScreen({ error, retry, cancel, startOver }: Waiting): ReactElement {
  const t = useTranslate();
  const screen = useOverlayFocus();
  return (
    <div
      ref={screen}
      className="gh-waiting"
      tabIndex={-1}
      data-over-game={cancel && ''}
      data-failed={error && ''}
    >
      <div className="gh-waiting-card" role={error ? 'alert' : 'status'}>
        {error && (
          <h2>
            {error.code === 'new-game'
              ? t('The new game did not start')
              : t('Your game did not load')}
          </h2>
        )}
        <p>
          {!error
            ? t('Loading…')
            : error.cause instanceof InputError
              ? error.message
              : t('Check your connection, then try again.')}
        </p>
        <div className="gh-waiting-actions">
          {cancel && <Button onClick={cancel}>{t('Cancel')}</Button>}
          {startOver && <Button onClick={startOver}>{t('New game')}</Button>}
          {retry && (
            <Button primary onClick={retry}>
              {t('Try again')}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
