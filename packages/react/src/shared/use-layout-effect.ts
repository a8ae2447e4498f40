// eslint-disable-next-line no-restricted-syntax -- the one place that takes React's own
import { useEffect, useLayoutEffect as useOwn } from 'react';

/** React 18 warns of its own on a server, where neither effect runs. */
export const useLayoutEffect = typeof document === 'undefined' ? useEffect : useOwn;
