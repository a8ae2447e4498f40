import { useState, type ReactElement } from 'react';

interface CopyButtonProps {
  text: string;
  isPrimary?: boolean;
  children: string;
}

/** Copies text, or shows it selected where the page may not use the clipboard. */
export function CopyButton({ text, isPrimary, children }: CopyButtonProps): ReactElement {
  const [last, setLast] = useState<{ text: string; isCopied: boolean }>();
  const isCopied = last?.text === text ? last.isCopied : undefined;

  async function copy(): Promise<void> {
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
        onClick={() => void copy()}
        onBlur={() => {
          if (isCopied) setLast(undefined);
        }}
      >
        {children}
      </button>
      <span aria-live="polite" data-copied={isCopied}>
        {isCopied === false
          ? 'The clipboard is not open to this page. Copy it from here:'
          : isCopied && 'Copied.'}
      </span>
      {isCopied === false && (
        <textarea
          className="gh-field"
          aria-label="Text to copy"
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
