// What stands around the board: the columns of a screen with room to spare, and an app's own content.
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { windowOf } from '../dom.ts';
import { useLayoutEffect } from '../hooks.ts';
import { LazyBoundary } from './errors.tsx';

interface SideProps {
  className: string;
  children: ReactNode;
}

/** Mounts its children only where the layout shows it, so a phone neither fetches nor renders them. */
export function Side({ className, children }: SideProps): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  const [isShown, setShown] = useState(false);
  useLayoutEffect(() => {
    const side = element.current;
    const { ResizeObserver } = windowOf(side);
    // An app's tests may run in a DOM with no layout.
    if (!side || typeof ResizeObserver !== 'function') return undefined;
    const observer = new ResizeObserver(() => {
      setShown(side.offsetWidth > 0);
    });
    observer.observe(side);
    return () => {
      observer.disconnect();
    };
  }, []);

  return (
    <div ref={element} className={className}>
      <LazyBoundary isQuiet>{isShown && children}</LazyBoundary>
    </div>
  );
}

/** One titled box of a game's `Aside`. */
export function Card({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="gh-card">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** Keeps the game's styles off what an app has given it to show. */
export function AppContent({ children }: { children: ReactNode }): ReactElement {
  return <div className="gh-host">{children}</div>;
}
