// How a component gets its `t`. What needs no React is in translator.ts.
import { createContext, useContext } from 'react';
import { english, phrase, type Translate } from './translator.ts';

export * from './translator.ts';

export const TranslateContext = createContext(english);

export const useTranslate = (): Translate => useContext(TranslateContext);

/** What a screen reader says before it reads a whole board, by the cause of a `replaced` event. */
export const REPLACED_PHRASES = {
  start: phrase('New game.'),
  load: phrase('Game restored.'),
  undo: phrase('Move undone.'),
  seek: phrase('Another moment.'),
};
