import type { ReactElement, ReactNode } from 'react';
import { SettingsButton } from '../settings/settings-button.tsx';
import { HomeLink } from './home-link.tsx';

/** A page of panels, under the bar that leads home. */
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
        <HomeLink />
        <SettingsButton />
      </header>
      <main className={`hub-panels ${className}`}>{children}</main>
    </div>
  );
}
