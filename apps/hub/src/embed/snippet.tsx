import { useRef, useState, type ReactElement } from 'react';

export function Snippet({ code }: { code: string }): ReactElement {
  const block = useRef<HTMLPreElement>(null);
  const [result, setResult] = useState<{ of: string; text: string }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      setResult({ of: code, text: 'Copied.' });
    } catch {
      if (block.current) getSelection()?.selectAllChildren(block.current);
      setResult({
        of: code,
        text: 'The clipboard is not open to this page. The code is selected.',
      });
    }
  }

  return (
    <div className="hub-embed-code">
      <pre ref={block} role="group" aria-label="Code" tabIndex={0}>
        {code}
      </pre>
      <button type="button" className="gh-button gh-primary" onClick={() => void copy()}>
        Copy the code
      </button>
      <p aria-live="polite">{result?.of === code && result.text}</p>
      <p className="gh-note">
        It needs React 18.2 or later. The packages are not published: the README says how to install
        them from the repository.
      </p>
    </div>
  );
}
