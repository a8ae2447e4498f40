import { useSyncExternalStore } from 'react';

const never = () => (): void => undefined;

/** False on a server, and while its page is being hydrated. */
export const useIsInBrowser = (): boolean =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
