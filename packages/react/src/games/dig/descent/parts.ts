// What a Descent adds to the page. See ../by-mode.tsx.
import { lazy } from 'react';

export { Board } from './board.tsx';
export { FirstLine, Scores, Subtitle, Tools } from './panels.tsx';

export const Aside = lazy(async () => ({ default: (await import('./help.tsx')).Aside }));
export const End = lazy(() => import('./end.tsx'));
export const Help = lazy(async () => ({ default: (await import('./help.tsx')).Help }));
