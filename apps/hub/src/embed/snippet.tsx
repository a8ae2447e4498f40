import type { ReactElement } from 'react';
import { CopyButton } from '../parts/copy-button.tsx';

export function Snippet({ code }: { code: string }): ReactElement {
  return (
    <div className="hub-embed-code">
      <pre role="group" aria-label="Code" tabIndex={0}>
        {code}
      </pre>
      <CopyButton isPrimary text={code}>
        Copy the code
      </CopyButton>
      <p className="gh-note">
        It needs React 18.2 or later. The packages are not published: the README says how to install
        them from the repository.
      </p>
    </div>
  );
}
