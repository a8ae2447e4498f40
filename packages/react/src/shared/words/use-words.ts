import { createContext, useContext } from 'react';
import { english, type Translate } from './translate.ts';

export const WordsContext = createContext(english);

export const useWords = (): Translate => useContext(WordsContext);
