import type { ReactElement, ReactNode } from 'react';
import { SettingsButton } from '../settings/settings-button.tsx';
import { BackLink } from './toolbar.tsx';

/** A page of panels, under a toolbar with a link to the home page. */
export function Page({
  className,
  children,
}: {
  className: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="hub-page">
      <header className="hub-bar">
        <BackLink />
        <SettingsButton />
      </header>
      <main className={`hub-panels ${className}`}>{children}</main>
    </div>
  );
}
