import type { ReactElement, ReactNode } from 'react';

interface MessageProps {
  title: string;
  children: ReactNode;
  /** The way on, and where it leads. */
  action: string;
  href: string;
}

export function Message({ title, children, action, href }: MessageProps): ReactElement {
  return (
    <div className="hub-message" role="alert">
      <h1>{title}</h1>
      <p>{children}</p>
      <a className="hub-button" href={href}>
        {action}
      </a>
    </div>
  );
}
