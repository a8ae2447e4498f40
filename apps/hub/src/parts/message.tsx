import type { ReactElement, ReactNode } from 'react';

interface MessageProps {
  title: string;
  children: ReactNode;
  /** The way on, and where it leads. */
  action: string;
  /** The page reloads, if left out. */
  href?: string;
}

// Following a link to the page's own address does nothing if that address has a fragment.
function reload(): void {
  location.reload();
}

export function Message({ title, children, action, href }: MessageProps): ReactElement {
  return (
    <div className="hub-message" role="alert">
      <h1>{title}</h1>
      <p>{children}</p>
      <a className="hub-button" href={href ?? location.href} onClick={href ? undefined : reload}>
        {action}
      </a>
    </div>
  );
}
