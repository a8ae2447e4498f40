import { lazy, useEffect, type ComponentType } from 'react';
import { tell } from './toast.tsx';

function Missing(): null {
  useEffect(() => {
    tell('A part of this page did not load. Check your connection, then reload.');
  }, []);
  return null;
}

/** Like React's `lazy`, but the page goes on if the part cannot be fetched. */
export const lazyPart = <Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> =>
  lazy<ComponentType<Props>>(() => load().catch(() => ({ default: Missing })));
