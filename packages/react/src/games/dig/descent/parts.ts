// What a Descent adds to the page. See ../by-mode.tsx.
import { lazy } from 'react';

export { Aside } from './aside.tsx';
export { Board } from './board.tsx';
export { FirstLine, Scores, Subtitle } from './panels.tsx';

export const End = lazy(() => import('./end.tsx'));
export const Help = lazy(() => import('./help.tsx'));
