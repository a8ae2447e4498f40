// All that a Descent adds to the page, in one chunk. See ../by-mode.tsx.
export { Board } from './board.tsx';
export { End } from './end.tsx';
export { Aside, FirstLine, Help, Scores, Subtitle, Tools } from './panels.tsx';
export { soundOf } from './sounds.ts';
