import { useState, type ReactElement } from 'react';
import { t } from '../translate.ts';

interface CopyButtonProps {
  text: string;
  isPrimary?: boolean;
  /** Its name on a phone, where it then opens the system's share sheet. */
  shareAs?: string;
  children: string;
}

/** A page on plain http, such as one on a home network, has no `navigator.clipboard`. */
function copyBySelecting(text: string, button: HTMLElement): boolean {
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  field.className = 'gh-unseen';
  // Beside the button, it is inside any modal dialog, and the page does not scroll to it.
  button.after(field);
  field.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else works there
  const isCopied = document.execCommand('copy');
  field.remove();
  button.focus();
  return isCopied;
}

/** Copies text, or shows it selected where the page may not use the clipboard. */
export function CopyButton({ text, isPrimary, shareAs, children }: CopyButtonProps): ReactElement {
  const [last, setLast] = useState<{ text: string; isCopied: boolean }>();
  const isCopied = last?.text === text ? last.isCopied : undefined;
  const canShare =
    shareAs !== undefined && 'share' in navigator && matchMedia('(pointer: coarse)').matches;

  async function share(button: HTMLElement): Promise<void> {
    try {
      await navigator.share({ text });
    } catch (error) {
      // That error is the player closing the sheet.
      if ((error as Error).name !== 'AbortError') await copy(button);
    }
  }

  async function copy(button: HTMLElement): Promise<void> {
    if (!isSecureContext) {
      setLast({ text, isCopied: copyBySelecting(text, button) });
      return;
    }
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, isCopied: true });
    } catch {
      setLast({ text, isCopied: false });
    }
  }

  return (
    <div className="hub-copy">
      <button
        type="button"
        className={isPrimary ? 'gh-button gh-primary' : 'gh-button'}
        onClick={({ currentTarget }) => void (canShare ? share : copy)(currentTarget)}
        onBlur={() => {
          if (isCopied) setLast(undefined);
        }}
      >
        {canShare ? shareAs : children}
      </button>
      <span aria-live="polite" data-copied={isCopied}>
        {isCopied === false
          ? t('The clipboard is not open to this page. Copy it from here:')
          : isCopied && t('Copied.')}
      </span>
      {isCopied === false && (
        <textarea
          className="gh-field"
          aria-label={t('Text to copy')}
          rows={4}
          readOnly
          autoFocus
          value={text}
          onFocus={({ target }) => {
            target.select();
          }}
        />
      )}
    </div>
  );
}
